import { isFields } from '../records.ts';

const LOCAL = /^#(?=\/|$)/;

/** The keys of a JSON Pointer, such as `/items/0`. */
export function keysOf(pointer: string): string[] {
  const segments = pointer.split('/').slice(1);
  return segments.map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** The keys that lead from a schema's root to what a `$ref` names. Undefined unless it is of the form `#/…`. */
export function stepsOf(ref: unknown): string[] | undefined {
  if (typeof ref !== 'string' || !LOCAL.test(ref)) return undefined;
  try {
    return keysOf(decodeURIComponent(ref));
  } catch {
    // Compiling the schema reports a stray `%`, with its place.
    return undefined;
  }
}

/**
 * A copy of a schema for the place `pointer` inside another, from whose root each `#/…` will count.
 * A schema with an `$id` is its own root.
 */
export function rebase(schema: unknown, pointer: string, copies: Map<unknown, unknown> = new Map()): unknown {
  if (Array.isArray(schema)) return schema.map((item) => rebase(item, pointer, copies));
  if (!isFields(schema) || typeof schema.$id === 'string') return schema;
  if (copies.has(schema)) return copies.get(schema);
  const copy = { ...schema };
  copies.set(schema, copy);
  for (const [key, part] of Object.entries(schema)) {
    const isRef = key === '$ref' && typeof part === 'string';
    copy[key] = isRef ? part.replace(LOCAL, `#${pointer}`) : rebase(part, pointer, copies);
  }
  return copy;
}
