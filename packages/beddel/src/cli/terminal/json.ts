import { toJson } from '@beddel/core-executor/internal';
import { oneLine } from './style.ts';

/** JSON that is safe to show, and parses to the same value. */
export function jsonOf(value: unknown, indent?: number): string {
  return toJson(value, indent).split('\n').map(oneLine).join('\n');
}
