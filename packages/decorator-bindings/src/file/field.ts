import { isFields, nearest, parseDuration } from '@beddel/core-executor/internal';
import { type Location, type Path, readPath, type YamlDocument } from '@beddel/yaml-source';
import type { ErrorClass, Problems } from './problems.ts';

export interface Details {
  help?: string;
  within?: 'key' | { start: number; end: number };
  as?: ErrorClass;
  cause?: unknown;
}

/**
 * A place in a YAML file. Each reader gives undefined for a value that is absent, and also for a
 * wrong one, which it reports.
 */
export class Field {
  readonly document: YamlDocument;
  readonly problems: Problems;
  readonly path: Path;
  readonly value: unknown;

  constructor(document: YamlDocument, problems: Problems, path: Path = []) {
    this.document = document;
    this.problems = problems;
    this.path = path;
    this.value = readPath(document.value, path);
  }

  /** A key that was left empty is present. Unless `nullable` says otherwise, that is reported. */
  get present(): boolean {
    return this.value !== undefined;
  }

  at(...steps: Path): Field {
    return new Field(this.document, this.problems, [...this.path, ...steps]);
  }

  /** For a key that only describes, where null can safely mean "none". */
  nullable(key: string): Field | undefined {
    const field = this.at(key);
    return field.value === null ? undefined : field;
  }

  required(key: string): Field {
    const field = this.at(key);
    if (!field.present) this.fail('missing-key', `\`${key}\` is missing`);
    return field;
  }

  locate(within?: Details['within']): Location {
    return this.document.locate(this.path, within);
  }

  fail(code: string, message: string, { help, within, as, cause }: Details = {}): undefined {
    const diagnostic = {
      severity: 'error',
      code,
      message,
      ...this.locate(within),
      ...(help && { help }),
    } as const;
    this.problems.add({ diagnostic, as, cause });
    return undefined;
  }

  /** Reports what the executor's own checks found under this field: at the value if that is named, or else the key. */
  refuse(code: string, { path, problem, help }: { path: Path; problem: string; help?: string }): undefined {
    const field = this.at(...path);
    const aboutValue = typeof field.value === 'string' && problem.includes(`\`${field.value}\``);
    return field.fail(code, problem, { help, within: aboutValue ? undefined : 'key' });
  }

  /** Reports a value that is present as not being what was `wanted`. */
  expected(wanted: string): undefined {
    if (!this.present) return undefined;
    const key = this.path.findLast((step) => typeof step === 'string');
    const item = typeof this.path.at(-1) === 'number' ? 'an item of ' : '';
    const subject = item + (key === undefined ? 'the file' : `\`${key}\``);
    const help = this.value === null ? 'it is empty: indent what belongs under it, or remove it' : undefined;
    return this.fail('wrong-type', `${subject} must be ${wanted}`, { help });
  }

  /** A number counts as the text that was typed: `1.10`. */
  text(): string | undefined {
    if (typeof this.value === 'number') return this.document.sourceOf(this.path);
    return typeof this.value === 'string' ? this.value : this.expected('text');
  }

  boolean(): boolean | undefined {
    return typeof this.value === 'boolean' ? this.value : this.expected('`true` or `false`');
  }

  duration(): number | undefined {
    return parseDuration(this.value) ?? this.expected('milliseconds, or a duration such as 30s or 24h');
  }

  list(): Field[] | undefined {
    if (Array.isArray(this.value)) return this.value.map((_, index) => this.at(index));
    return this.expected('a list, such as [a, b]');
  }

  texts(): string[] | undefined {
    return this.list()?.flatMap((item) => item.text() ?? []);
  }

  /** With `keys`, any other key is reported, except `x-…` and, at the top of a file, one that holds anchors. */
  mapping(keys?: readonly string[]): Record<string, unknown> | undefined {
    if (!isFields(this.value))
      return this.expected(`a mapping${keys ? ` with keys such as \`${keys[0]}\`` : ''}`);
    if (keys === undefined) return this.value;
    for (const key of Object.keys(this.value)) {
      if (keys.includes(key) || key.startsWith('x-')) continue;
      const meant = nearest(key, keys);
      if (meant === undefined && this.path.length === 0 && this.document.holdsAnchor([key])) continue;
      const help = meant ? askIfMeant(meant) : `the keys here are ${keys.join(', ')}`;
      this.at(key).fail('unknown-key', `unknown key \`${key}\``, { within: 'key', help });
    }
    return this.value;
  }
}

export function askIfMeant(name: string | undefined): string | undefined {
  return name && `did you mean \`${name}\`?`;
}
