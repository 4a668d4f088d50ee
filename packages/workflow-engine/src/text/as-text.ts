import { toJson } from '@beddel/core-executor/internal';

/** How a value reads inside text. */
export function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (value === null || value === undefined) return '';
  if (typeof value !== 'object') return String(value);
  return value instanceof Date ? value.toISOString() : toJson(value);
}
