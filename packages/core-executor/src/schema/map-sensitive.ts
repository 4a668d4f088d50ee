import { isPlain, isRecord, setOwn } from '../records.ts';
import { describedKeys } from '../redact/described-keys.ts';
import { jsonOf } from '../redact/instances.ts';
import { read } from '../redact/texts.ts';
import type { Place } from './marks.ts';
import type { Replace } from './types.ts';

const MAX_DEPTH = 256;

type Fields = Record<string, unknown>;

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
  if (place.hides(value)) return replace(value, place.marker, place.marked);
  if (typeof value !== 'object' || value === null) return value;
  if (ancestors.length >= MAX_DEPTH || ancestors.includes(value)) return replace(value, place.marker, false);

  ancestors.push(value);
  const mapped = Array.isArray(value)
    ? mapItems(value, place, replace, ancestors)
    : mapObject(value as Fields, place, replace, ancestors);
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

/**
 * A database row often has its fields as getters, and shows them through `toJSON`. Its copy starts from what
 * that gives, so that no marked field is missed and none that it keeps to itself comes out.
 */
function mapObject(object: Fields, place: Place, replace: Replace, ancestors: object[]): unknown {
  if (isPlain(object) && object.toJSON === undefined) return mapFields(object, place, replace, ancestors);
  const keys = describedKeys(object, place);
  const fields = keys ? Object.fromEntries(keys.map((key) => [key, read(object, key)])) : object;
  const mapped = mapFields(fields, place, replace, ancestors);
  const own = mapped === fields ? object : mapped;
  const written = jsonOf(object);
  if (written === object || typeof written !== 'object') return own;
  const shown = mapSensitive(written, place, replace, ancestors);
  if (shown === written && own === object) return object;
  if (!isRecord(shown)) return shown;
  const replaced = Object.entries(mapped).filter(
    ([key, field]) =>
      !Object.is(field, fields[key]) && (Object.hasOwn(object, key) || place.child(key)?.marked),
  );
  return { ...Object.fromEntries(replaced), ...shown };
}

function mapFields(fields: Fields, place: Place, replace: Replace, ancestors: object[]): Fields {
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
