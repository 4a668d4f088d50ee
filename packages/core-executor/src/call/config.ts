import { isRecord } from '../records.ts';

/** Nested settings, read by dotted path. */
export class Config {
  readonly #data: Readonly<Record<string, unknown>>;

  constructor(data: Readonly<Record<string, unknown>> = {}) {
    this.#data = data;
  }

  /** `get('executor.default_timeout')`. The path may also be written as one key. */
  get(key: string, defaultValue?: unknown): unknown {
    let value: unknown = this.#data;
    for (const step of Object.hasOwn(this.#data, key) ? [key] : key.split('.')) {
      value = isRecord(value) && Object.hasOwn(value, step) ? value[step] : undefined;
    }
    return value === undefined ? defaultValue : value;
  }
}
