export type Awaitable<T> = T | PromiseLike<T>;

export function isThenable<T>(value: Awaitable<T>): value is PromiseLike<T> {
  return typeof (value as PromiseLike<T> | undefined)?.then === 'function';
}

/** Continues in the same turn unless `value` really is a promise. `state` spares the caller a closure. */
export function andThen<T, S, R>(
  value: Awaitable<T>,
  state: S,
  next: (value: T, state: S) => R,
): Awaitable<R> {
  return isThenable(value) ? value.then((settled) => next(settled, state)) : next(value, state);
}
