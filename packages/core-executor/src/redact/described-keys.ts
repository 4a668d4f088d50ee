import type { Place } from '../schema/marks.ts';
import { gettersOf } from './instances.ts';
import { SECRET_PREFIX } from './texts.ts';

/**
 * For an instance with a sensitive getter: the properties that a schema or their own names speak of, since any other
 * may hold that getter's value. Undefined for any other object.
 */
export function describedKeys(object: object, place: Place | null | undefined): string[] | undefined {
  const all = gettersOf(object);
  if (all.length === 0) return undefined;
  const isMarked = (key: string): boolean => key.startsWith(SECRET_PREFIX) || Boolean(place?.child(key));
  const getters = all.filter((key) => key.startsWith(SECRET_PREFIX) || place?.declares(key));
  if (!getters.some(isMarked)) return undefined;
  return [...Object.keys(object).filter((key) => isMarked(key) || place?.knows(key)), ...getters];
}
