import { isPlain } from '@beddel/core-executor/internal';
import { encode } from '../values/codec.ts';

const numbers: WeakMap<object, number> = new WeakMap();
let count = 0;

/** Equal for values that are stored alike. Most are text, which is its own key unless it could pass for another's. */
export function keyOf(value: unknown, revealable: boolean): string {
  const encoded = encode(value);
  if (typeof encoded === 'string' && !revealable && encoded[0] !== '\0') return encoded;
  return `\0${Number(revealable)}${JSON.stringify(encoded)}`;
}

/** A number for each instance and function, since two can be stored alike and differ in what they keep to themselves. */
export function instancesIn(value: unknown): number[] {
  if (typeof value === 'function') return [numberOf(value)];
  if (typeof value !== 'object' || value === null || value instanceof Date || value instanceof Uint8Array)
    return [];
  if (Array.isArray(value) || value instanceof Map || value instanceof Set)
    return [...value].flatMap(instancesIn);
  return isPlain(value) ? Object.values(value).flatMap(instancesIn) : [numberOf(value)];
}

function numberOf(instance: object): number {
  const number = numbers.get(instance) ?? ++count;
  numbers.set(instance, number);
  return number;
}
