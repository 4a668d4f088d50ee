import { isFields } from '@beddel/core-executor/internal';

/** A module's output is an object: nothing becomes `{}`, an object stays, and any other value goes under `result`. */
export function normalizeResult(value: unknown): Record<string, unknown> {
  if (value === null || value === undefined) return {};
  return isFields(value) ? value : { result: value };
}

/** What callers get from a function whose return value is described as `T`. */
export type Output<T> = unknown extends T
  ? Record<string, unknown>
  : [T] extends [object]
    ? [Extract<T, readonly unknown[] | Date>] extends [never]
      ? T
      : { result: T }
    : { result: T };

/** What a function may return so that its normalised result is a `T`. */
export type Returned<T> =
  | T
  | (T extends { result: infer Value } ? Value : never)
  // biome-ignore lint/suspicious/noConfusingVoidType: a function with no `return` gives `{}`
  | (Record<string, never> extends T ? null | void : never);
