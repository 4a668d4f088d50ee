import { isRecord, isTextList } from '../records.ts';

/** Where a keyword keeps subschemas: its value is one, a list of them, or a map of them. */
type Holder = 'one' | 'list' | 'map';

export interface Keyword {
  /** Completes "must be …". */
  readonly expects: string;
  accepts(value: unknown): boolean;
  readonly holds?: Holder;
}

const isSchema = (value: unknown): boolean => typeof value === 'boolean' || isRecord(value);
const isNumber = (value: unknown): boolean => Number.isFinite(value) || typeof value === 'bigint';

const anything: Keyword = { expects: 'anything', accepts: () => true };
const text: Keyword = { expects: 'text', accepts: (value) => typeof value === 'string' };
const flag: Keyword = { expects: 'true or false', accepts: (value) => typeof value === 'boolean' };
const number: Keyword = { expects: 'a number', accepts: isNumber };
const count: Keyword = {
  expects: 'a whole number, 0 or more',
  accepts: (value) => Number.isInteger(value) && Number(value) >= 0,
};
const schema: Keyword = { expects: 'a schema', accepts: isSchema, holds: 'one' };
const schemaList: Keyword = { expects: 'a list of schemas', accepts: Array.isArray, holds: 'list' };
const schemaMap: Keyword = { expects: 'a map of schemas', accepts: isRecord, holds: 'map' };

function all(keyword: Keyword, names: string): [string, Keyword][] {
  return names.split(' ').map((name) => [name, keyword]);
}

/** JSON Schema 2020-12, the older spellings that generators still write, and two OpenAPI annotations. */
export const KEYWORDS: ReadonlyMap<string, Keyword> = new Map([
  ['type', { expects: 'a type name or a list of them', accepts: (value) => isTextList([value].flat()) }],
  ['required', { expects: 'a list of property names, beside `properties`', accepts: isTextList }],
  ['enum', { expects: 'a list', accepts: Array.isArray }],
  ['multipleOf', { expects: 'a number above 0', accepts: (value) => isNumber(value) && Number(value) > 0 }],
  ['pattern', { expects: 'text', accepts: (value) => typeof value === 'string' || value instanceof RegExp }],
  ['items', { ...schema, accepts: (value) => isSchema(value) || Array.isArray(value) }],
  [
    'dependentRequired',
    {
      expects: 'a map of lists of property names',
      accepts: (value) => isRecord(value) && Object.values(value).every(isTextList),
    },
  ],
  ...all(schemaMap, 'properties patternProperties dependentSchemas dependencies $defs definitions'),
  ...all(schemaList, 'allOf anyOf oneOf prefixItems'),
  ...all(schema, 'additionalProperties unevaluatedProperties propertyNames not if then else'),
  ...all(schema, 'additionalItems unevaluatedItems contains contentSchema'),
  ...all(number, 'minimum maximum exclusiveMinimum exclusiveMaximum'),
  ...all(count, 'minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties'),
  ...all(flag, 'uniqueItems $recursiveAnchor x-sensitive'),
  ...all(text, 'format $schema $id $ref $anchor $dynamicRef $dynamicAnchor $recursiveRef'),
  ...all(anything, 'const default title description examples deprecated readOnly writeOnly $comment'),
  ...all(anything, '$vocabulary contentEncoding contentMediaType example discriminator'),
]);

/** The subschemas under one keyword, each with the key that leads to it. */
export function subschemas(keyword: string, value: unknown): [key: string | number | undefined, unknown][] {
  const holds = KEYWORDS.get(keyword)?.holds;
  if (holds === undefined || value === undefined) return [];
  if (Array.isArray(value)) return [...value.entries()];
  if (holds !== 'map') return [[undefined, value]];
  const entries = isRecord(value) ? Object.entries(value) : [];
  // A dependency may be a list of names instead.
  return keyword === 'dependencies' ? entries.filter(([, entry]) => !isTextList(entry)) : entries;
}
