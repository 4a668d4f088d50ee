import { isRecord } from '@beddel/core-executor/internal';
import {
  ANY_OBJECT,
  BOOLEAN,
  listShape,
  NULL,
  NUMBER,
  optionsOf,
  type Shape,
  type SingleShape,
  STRING,
  UNKNOWN,
  unionShape,
} from './shape.ts';

/** What `x-sensitive` means where a schema is used: a value that comes out is `sealed`, and one that goes in `opens`. */
export type MarkMeaning = 'sealed' | 'opens' | 'nothing';

const EVERY_KIND: readonly SingleShape[] = [NULL, BOOLEAN, NUMBER, STRING, listShape(UNKNOWN), ANY_OBJECT];

/** Keywords whose marks the checker does not follow to a field. */
const UNFOLLOWED: readonly string[] = [
  'patternProperties',
  'propertyNames',
  'then',
  'else',
  'dependentSchemas',
  'contains',
];

/** The shape of a schema's values, given its own mark if it has one. */
export function withMark(
  shape: Shape,
  schema: Readonly<Record<string, unknown>>,
  meaning: MarkMeaning,
): Shape {
  const marked = schema['x-sensitive'] === true;
  if (meaning === 'sealed' && marked) {
    const nulls = optionsOf(shape).filter(({ kind }) => kind === 'null');
    return unionShape([{ kind: 'string', sealed: shape }, ...nulls]);
  }
  if (meaning !== 'opens' || !(marked || UNFOLLOWED.some((keyword) => holdsMark(schema[keyword]))))
    return shape;
  return unionShape(
    (shape.kind === 'unknown' ? EVERY_KIND : optionsOf(shape)).map((option) => ({ ...option, opens: true })),
  );
}

function holdsMark(schema: unknown): boolean {
  return isRecord(schema) && JSON.stringify(schema).includes('"x-sensitive"');
}

/** Whether a value of this shape, if there is one, is sure to be a placeholder. */
export function isSealed(shape: Shape): boolean {
  const present = optionsOf(shape).filter(({ kind }) => kind !== 'null');
  return present.length > 0 && present.every((option) => option.sealed !== undefined);
}
