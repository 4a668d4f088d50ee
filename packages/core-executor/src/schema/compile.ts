import { type Awaitable, isThenable } from '../awaitable.ts';
import type { ValidationIssue } from '../errors/call-errors.ts';
import { REDACTED_VALUE, Secrets } from '../redact/secrets.ts';
import { snapshot } from '../redact/snapshot.ts';
import { addPrefixedTexts, addTexts } from '../redact/texts.ts';
import { JsonDialect } from './json-dialect.ts';
import { mapSensitive } from './map-sensitive.ts';
import { Marks } from './marks.ts';
import { isStandardSchema, standardDialect } from './standard-dialect.ts';
import type {
  CompiledSchema,
  Dialect,
  Finding,
  JsonSchema,
  Replace,
  Schema,
  Validation,
  Verdict,
} from './types.ts';

const UNDESCRIBED: JsonSchema = Object.freeze({});
const compiled = new WeakMap<object, Contract>();

/** Compiles once per schema object. Throws `InvalidSchemaError` for a schema that cannot mean what it says. */
export function compileSchema(schema: Schema): CompiledSchema {
  return contractOf(schema);
}

/**
 * A JSON-safe copy of `data` in which every part that the schema marks `x-sensitive`,
 * and every field whose name starts with `_secret_`, is `REDACTED_VALUE`.
 */
export function redactSensitive(data: Record<string, unknown>, schema?: Schema): Record<string, unknown>;
export function redactSensitive(data: unknown, schema?: Schema): unknown;
export function redactSensitive(data: unknown, schema: Schema = true): unknown {
  return contractOf(schema).redact(data);
}

export function contractOf(schema: Schema): Contract {
  let contract = compiled.get(schema as object);
  if (contract === undefined) {
    contract = new Contract(isStandardSchema(schema) ? standardDialect(schema) : new JsonDialect(schema));
    if (typeof schema !== 'boolean') compiled.set(schema, contract);
  }
  return contract;
}

/** A schema of any dialect: what it accepts, and what it keeps out of sight. */
export class Contract implements CompiledSchema {
  readonly #dialect: Dialect;
  #knownJson: JsonSchema | undefined = undefined;
  #knownParsedJson: JsonSchema | undefined = undefined;
  #knownMarks: Marks | undefined = undefined;

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
  }

  get json(): JsonSchema {
    this.#knownJson ??= this.#dialect.json('input') ?? UNDESCRIBED;
    return this.#knownJson;
  }

  get parsedJson(): JsonSchema {
    this.#knownParsedJson ??= this.#dialect.json('output') ?? UNDESCRIBED;
    return this.#knownParsedJson;
  }

  get hasSensitive(): boolean {
    return this.marks.root !== undefined;
  }

  /** A transform keeps a mark on only one of its sides, so both are read. */
  private get marks(): Marks {
    this.#knownMarks ??= new Marks([...new Set([this.json, this.parsedJson])]);
    return this.#knownMarks;
  }

  validate(value: unknown): Awaitable<Validation> {
    try {
      const verdict = this.#dialect.check(value);
      return 'value' in verdict ? verdict : this.conclude(verdict, value);
    } catch (error) {
      return refuseBottomless(error);
    }
  }

  mapSensitive(value: unknown, replace: Replace): unknown {
    const { root } = this.marks;
    return root === undefined ? value : mapSensitive(value, root, replace);
  }

  /** Adds the text of each marked part of `value` to `texts`. */
  collectSensitive(value: unknown, texts: string[]): void {
    this.mapSensitive(value, (part) => {
      addTexts(part, texts);
      return part;
    });
  }

  redact(value: unknown, secrets?: Secrets): unknown {
    // Its marks cannot be read, so any part may bear one.
    if (this.json === UNDESCRIBED) return REDACTED_VALUE;
    return snapshot(value, secrets, this.marks.names, this.marks.root);
  }

  private conclude(verdict: Awaitable<Verdict>, value: unknown): Awaitable<Validation> {
    if (isThenable(verdict))
      return verdict.then((settled) => this.conclude(settled, value), refuseBottomless);
    return verdict.findings === undefined ? verdict : this.report(verdict.findings, value);
  }

  private report(findings: readonly Finding[], value: unknown): Validation {
    const texts: string[] = [];
    this.collectSensitive(value, texts);
    addPrefixedTexts(value, texts);
    const secrets = Secrets.of(texts);
    const errors = findings.map(
      (finding): ValidationIssue => ({
        path: this.pointerTo(finding),
        // A refinement's own message may quote the value.
        message: secrets?.blank(finding.message) ?? finding.message,
      }),
    );
    return { errors: errors.length > 0 ? errors : [{ path: '', message: 'does not match the schema' }] };
  }

  /** Within a sensitive part, a key that the schema does not declare is itself part of the secret. */
  private pointerTo({ path }: Finding): string {
    const { root, names } = this.marks;
    let place = root ?? null;
    let pointer = '';
    for (const key of path) {
      const isIndex = /^\d{1,3}$/.test(key);
      const shown = !place?.marked || isIndex || names.has(key);
      pointer += `/${shown ? key.replaceAll('~', '~0').replaceAll('/', '~1') : REDACTED_VALUE}`;
      if (place && !place.marked)
        place = place.child(key) ?? (/^\d+$/.test(key) ? place.child(Number(key)) : null);
    }
    return pointer;
  }
}

/** A recursive schema follows a value as deep as it goes, and validators recurse on the call stack. */
function refuseBottomless(error: unknown): Validation {
  if (!(error instanceof RangeError && error.message.includes('call stack'))) throw error;
  return { errors: [{ path: '', message: 'is nested too deeply to check, or contains itself' }] };
}
