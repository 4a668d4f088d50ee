import type { JsonSchema } from '@beddel/core-executor';
import { isRecord } from '@beddel/core-executor/internal';
import { type Path, readPath } from '@beddel/yaml-source';
import type { Reporter } from './reporter.ts';

/** Where a step stands. Slots are given in file order, so the steps nested in one fill `slot + 1` to `end`. */
export interface OutlineStep {
  readonly id: string;
  readonly resultName: string | undefined;
  /** What `$stepResult` knows it by. An id that an earlier step has taken as its result name is not among them. */
  readonly names: readonly string[];
  readonly type: string | undefined;
  readonly path: Path;
  readonly slot: number;
  readonly end: number;
  readonly parent: OutlineStep | undefined;
  /** The list that it is in. */
  readonly list: Path;
}

/** Every step of a file, found before any is checked, so that an error can point to one that comes later. */
export class Outline {
  readonly steps: OutlineStep[] = [];
  readonly #byName: Map<string, OutlineStep[]> = new Map();
  readonly #byId: Map<string, OutlineStep> = new Map();
  readonly #byList: Map<unknown, OutlineStep[]> = new Map();
  readonly #reporter: Reporter;
  readonly #configSchemaOf: (type: string) => JsonSchema | undefined;

  constructor(reporter: Reporter, configSchemaOf: (type: string) => JsonSchema | undefined) {
    this.#reporter = reporter;
    this.#configSchemaOf = configSchemaOf;
    this.#addList(readPath(reporter.document.value, ['workflow']), ['workflow'], undefined);
  }

  /** The steps that have this id or result name. */
  named(name: string): readonly OutlineStep[] {
    return this.#byName.get(name) ?? [];
  }

  names(): string[] {
    return [...this.#byName.keys()];
  }

  listAt(path: Path): readonly OutlineStep[] {
    return this.#byList.get(path.join('/')) ?? [];
  }

  #addList(list: unknown, listPath: Path, parent: OutlineStep | undefined): void {
    if (!Array.isArray(list)) return;
    const steps = list.map((written: unknown, index) => this.#addStep(written, listPath, index, parent));
    this.#byList.set(listPath.join('/'), steps);
  }

  #addStep(written: unknown, list: Path, index: number, parent: OutlineStep | undefined): OutlineStep {
    const path = [...list, index];
    const { type, config } = isRecord(written) ? written : ({} as Record<string, unknown>);
    const id = this.#reporter.text([...path, 'id']);
    const slot = this.steps.length;
    const resultName = this.#reporter.text([...path, 'result']);
    const taken =
      id === undefined || id === resultName || this.named(id).some((other) => other.resultName === id);
    const step = {
      id: id ?? '',
      resultName,
      names: [...(taken ? [] : [id]), ...(resultName === undefined ? [] : [resultName])],
      type: typeof type === 'string' ? type : undefined,
      path,
      slot,
      end: slot,
      parent,
      list,
    };
    this.steps.push(step);
    if (id !== undefined) this.#name(step);
    if (step.type !== undefined)
      this.#addNested(config, this.#configSchemaOf(step.type), [...path, 'config'], step);
    step.end = this.steps.length;
    return step;
  }

  #name(step: OutlineStep): void {
    const twin = this.#byId.get(step.id);
    if (!twin) this.#byId.set(step.id, step);
    const place = { path: [...step.path, 'id'] };
    if (step.id === '') this.#reporter.error(place, 'invalid-value', '`id` must not be empty');
    else if (twin) {
      const { line } = this.#reporter.locate({ path: [...twin.path, 'id'] });
      const help = `rename one of them; the other is on line ${line}`;
      this.#reporter.error(place, 'duplicate-id', `two steps have the id \`${step.id}\``, help);
    }
    for (const name of step.names) {
      const steps = this.#byName.get(name);
      if (steps) steps.push(step);
      else this.#byName.set(name, [step]);
    }
  }

  #addNested(value: unknown, schema: unknown, path: Path, parent: OutlineStep): void {
    if (!isRecord(schema) || !holdsSteps(schema) || typeof value !== 'object' || value === null) return;
    if (schema['x-steps'] === true) {
      this.#addList(value, path, parent);
      return;
    }
    for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      const inner = typeof key === 'number' ? schema.items : readPath(schema.properties, [key]);
      if (typeof item === 'object') this.#addNested(item, inner, [...path, key], parent);
    }
  }
}

const nesting: WeakMap<object, boolean> = new WeakMap();

function holdsSteps(schema: object): boolean {
  const holds = nesting.get(schema) ?? JSON.stringify(schema).includes('"x-steps":true');
  nesting.set(schema, holds);
  return holds;
}

export function contains(outer: OutlineStep, inner: OutlineStep): boolean {
  return inner.slot >= outer.slot && inner.slot < outer.end;
}
