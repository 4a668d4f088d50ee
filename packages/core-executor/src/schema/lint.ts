import { Entries as formatEntries } from 'typebox/format';
import { NextStack, Stack, type XStack } from 'typebox/schema';
import { InvalidSchemaError, type Path } from '../errors/definition-errors.ts';
import { isPlain, isRecord } from '../records.ts';
import { didYouMean, nearest, suggest } from '../text/nearest.ts';
import { KEYWORDS, subschemas } from './keywords.ts';
import { patternOf } from './pattern.ts';
import { referencesOf } from './references.ts';

const MAX_PATH = 256;
const JSON_TYPES: readonly string[] = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'];
const TYPEBOX_TYPES: readonly string[] = [
  'bigint',
  'undefined',
  'void',
  'function',
  'symbol',
  'Date',
  'Uint8Array',
];
/** Formats that generators write on purpose, though they resemble one that is checked. */
const LOOKALIKE_FORMATS = /^(?:uuid\d|[cg]uid|ulid)$/;

type Located = [schema: Record<string, unknown>, path: Path, stack: XStack];

/** Refuses whatever the validator would silently ignore, so that a typo never loosens a schema. */
export function lintSchema(root: unknown): void {
  const all: Located[] = [];
  lint(root, [], Stack({}, isRecord(root) ? root : {}), all);
  // Last, because resolving searches the whole document, which is now known to be finite.
  for (const located of all) lintReferences(...located);
}

function lint(schema: unknown, path: Path, outer: XStack, all: Located[]): void {
  if (typeof schema === 'boolean') return;
  if (!isRecord(schema) || !isPlain(schema)) {
    const help = typeof schema === 'string' ? `write \`{ type: ${schema} }\`` : undefined;
    throw new InvalidSchemaError(path, 'a JSON Schema is a plain object, true or false', help);
  }
  if (path.length > MAX_PATH) {
    throw new InvalidSchemaError(path.slice(0, 4), 'the schema is nested too deeply', 'recurse with `$ref`');
  }
  const entries = Object.entries(schema).filter(([, value]) => value !== undefined);
  for (const [keyword, value] of entries) lintKeyword(keyword, value, [...path, keyword]);

  const stack = orRefuse([...path, '$id'], '`$id` is not a URI', () => NextStack(outer, schema));
  all.push([schema, path, stack]);
  for (const [keyword, value] of entries) {
    for (const [key, child] of subschemas(keyword, value)) {
      lint(child, key === undefined ? [...path, keyword] : [...path, keyword, key], stack, all);
    }
  }
}

function lintKeyword(name: string, value: unknown, path: Path): void {
  const keyword = KEYWORDS.get(name);
  if (keyword === undefined) {
    // TypeBox keeps its own bookkeeping under `~`.
    if (name.startsWith('x-') || name.startsWith('~')) return;
    throw new InvalidSchemaError(path, `unknown keyword \`${name}\``, helpForKeyword(name));
  }
  if (!keyword.accepts(value)) {
    const help = name === 'type' && [value].flat().includes(null) ? "write `'null'` in quotes" : undefined;
    throw new InvalidSchemaError(path, `\`${name}\` must be ${keyword.expects}`, help);
  }
  if (name === 'type') lintType(value, path);
  if (name === 'format') lintFormat(String(value), path);
  if (name === 'pattern')
    orRefuse(path, 'not a regular expression', () => patternOf(value as string | RegExp));
  if (name === 'patternProperties') {
    for (const key of Object.keys(value as object)) {
      orRefuse([...path, key], 'not a regular expression', () => new RegExp(key, 'u'));
    }
  }
}

function helpForKeyword(name: string): string {
  if (name === 'nullable') return "add `'null'` to `type`";
  return (
    didYouMean(name, KEYWORDS.keys()) ??
    'a field goes under `properties`, and a keyword of your own starts with `x-`'
  );
}

function lintType(value: unknown, path: Path): void {
  for (const type of [value].flat().map(String)) {
    if (JSON_TYPES.includes(type) || (type === value && TYPEBOX_TYPES.includes(type))) continue;
    throw new InvalidSchemaError(path, `unknown type \`${type}\``, suggest(type, JSON_TYPES));
  }
}

/** An unknown format is an annotation, unless it looks like a slip of the pen. */
function lintFormat(format: string, path: Path): void {
  const known = formatEntries().map(([name]) => name);
  if (known.includes(format) || LOOKALIKE_FORMATS.test(format) || !nearest(format, known)) return;
  throw new InvalidSchemaError(path, `unknown format \`${format}\``, suggest(format, known));
}

function lintReferences(schema: Record<string, unknown>, path: Path, stack: XStack): void {
  const references = orRefuse([...path, '$ref'], 'not a reference', () => referencesOf(schema, stack));
  for (const { keyword, target } of references) {
    if (typeof target === 'boolean' || isRecord(target)) continue;
    const help = 'a reference points within its own schema, such as `#/$defs/name`';
    throw new InvalidSchemaError([...path, keyword], `\`${schema[keyword]}\` leads nowhere`, help);
  }
}

function orRefuse<T>(path: Path, problem: string, attempt: () => T): T {
  try {
    return attempt();
  } catch (error) {
    throw new InvalidSchemaError(path, problem, error instanceof Error ? error.message : undefined);
  }
}
