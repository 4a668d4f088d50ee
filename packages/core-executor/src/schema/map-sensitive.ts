import { setOwn } from '../records.ts';
import type { Place } from './marks.ts';
import type { Replace } from './types.ts';

const MAX_DEPTH = 256;

/**
 * Replaces each marked part, and copies only the containers on the way to one. `null` and `undefined` stay.
 * A part that should hold marks but cannot be searched (it has the wrong shape, contains itself,
 * or lies too deep) is replaced whole.
 */
export function mapSensitive(
  value: unknown,
  place: Place,
  replace: Replace,
  ancestors: object[] = [],
): unknown {
  if (value === null || value === undefined) return value;
  if (place.marked) return replace(value, place.marker, place.marked);
  if (typeof value !== 'object') return place.shape ? replace(value, place.marker, place.marked) : value;

  const isList = Array.isArray(value);
  const misshapen = place.shape === (isList ? 'object' : 'array');
  if (misshapen || ancestors.length >= MAX_DEPTH || ancestors.includes(value))
    return replace(value, place.marker, place.marked);

  ancestors.push(value);
  const mapped = isList
    ? mapItems(value, place, replace, ancestors)
    : mapFields(value as Record<string, unknown>, place, replace, ancestors);
  ancestors.pop();
  return mapped;
}

function mapItems(items: unknown[], place: Place, replace: Replace, ancestors: object[]): unknown[] {
  let result = items;
  for (let index = 0; index < items.length; index++) {
    const child = place.child(index);
    if (child === null) continue;
    const item = items[index];
    const mapped = mapSensitive(item, child, replace, ancestors);
    if (Object.is(mapped, item)) continue;
    if (result === items) result = items.slice();
    result[index] = mapped;
  }
  return result;
}

function mapFields(
  fields: Record<string, unknown>,
  place: Place,
  replace: Replace,
  ancestors: object[],
): object {
  let result = fields;
  for (const key of Object.keys(fields)) {
    const child = place.child(key);
    if (child === null) continue;
    const field = fields[key];
    const mapped = mapSensitive(field, child, replace, ancestors);
    if (Object.is(mapped, field)) continue;
    if (result === fields) result = { ...fields };
    setOwn(result, key, mapped);
  }
  return result;
}
