import type { JsonSchema } from '@beddel/core-executor';
import type { TUnsafe } from '@sinclair/typebox';

/**
 * Lets a JSON Schema stand among TypeBox types, as `Type.Unsafe` does, without loading TypeBox.
 * Nothing is converted, so no keyword is lost: the executor validates the schema as it was written.
 */
export function jsonSchemaToTypeBox<T = unknown>(schema: JsonSchema): TUnsafe<T> {
  const keywords = typeof schema === 'object' ? schema : schema ? {} : { not: {} };
  return { [Symbol.for('TypeBox.Kind')]: 'Unsafe', ...keywords } as TUnsafe<T>;
}
