import { ModuleError, REDACTED_VALUE } from '@beddel/core-executor';
import { isRecord, isResponse, secretGettersOf } from '@beddel/core-executor/internal';

/** Marks an object that stands for something that JSON cannot say. */
export const TAG = '$beddel';
const MAX_DEPTH = 256;
/** A shorter value turns up in other text by chance, and that text must not change when the variable does. */
const MIN_EMBEDDED = 8;

/** Plain JSON that `decode` turns back into a value. */
export type Encoded = unknown;

export interface EncodeSettings {
  /** Environment variables whose values are kept as their names. */
  readonly env?: readonly string[];
  /** It is a call's input, where a short value that stands alone did come from its variable. */
  readonly isInput?: boolean;
  /** Texts that are known to have been made with a variable. */
  readonly variableTexts?: ReadonlySet<string> | undefined;
}

/** A copy that survives JSON. Dates, big integers, bytes, maps and sets keep their type; other objects become plain. */
export function encode(value: unknown, settings: EncodeSettings = {}, depth = 0): Encoded {
  switch (typeof value) {
    case 'string':
      return settings.env?.length ? encodeText(value, settings) : value;
    case 'boolean':
      return value;
    case 'number':
      return Number.isFinite(value) ? value : { [TAG]: 'number', value: String(value) };
    case 'bigint':
      return { [TAG]: 'bigint', value: String(value) };
    case 'object':
      return value === null ? null : encodeObject(value, settings, depth);
    default:
      return undefined;
  }
}

function encodeObject(value: object, settings: EncodeSettings, depth: number): Encoded {
  if (depth > MAX_DEPTH) throw unstorable('a value that contains itself, or is nested too deeply');
  const inner = (item: unknown): Encoded => encode(item, settings, depth + 1);
  if (Array.isArray(value)) return value.map((item) => inner(item) ?? null);

  const isInstance = Object.getPrototypeOf(value) !== Object.prototype;
  if (isInstance) {
    if (value instanceof Date) return { [TAG]: 'date', value: inner(value.getTime()) };
    if (value instanceof Uint8Array) {
      return {
        [TAG]: Buffer.isBuffer(value) ? 'buffer' : 'bytes',
        value: Buffer.from(value).toString('base64'),
      };
    }
    if (value instanceof Map) return { [TAG]: 'map', value: inner([...value]) };
    if (value instanceof Set) return { [TAG]: 'set', value: inner([...value]) };
    if (isResponse(value) || value instanceof ReadableStream) throw unstorable('a Response or a stream');
  }
  if ('toJSON' in value && typeof value.toJSON === 'function') return inner(value.toJSON());

  if (Object.hasOwn(value, TAG)) return { [TAG]: 'object', value: inner(Object.entries(value)) };
  const copy: Record<string, unknown> = { ...value };
  // The property behind such a getter has no name that says that it is secret.
  if (isInstance) for (const key of secretGettersOf(value)) copy[key] = Reflect.get(value, key);
  for (const key of Object.keys(copy)) copy[key] = inner(copy[key]);
  return copy;
}

function unstorable(what: string): ModuleError {
  return new ModuleError('NOT_STORABLE', `A journaled run cannot keep ${what}.`);
}

function encodeText(
  text: string,
  settings: EncodeSettings,
  known = settings.variableTexts?.has(text),
): Encoded {
  for (const name of settings.env ?? []) {
    const secret = process.env[name];
    if (!secret) continue;
    const holds =
      known || secret.length >= MIN_EMBEDDED ? text.includes(secret) : settings.isInput && text === secret;
    if (holds)
      return {
        [TAG]: 'env',
        name,
        value: text.split(secret).map((around) => encodeText(around, settings, known)),
      };
  }
  return text;
}

/** `forShow` blanks environment values, where a run would read them again. */
export function decode(encoded: Encoded, forShow = false): unknown {
  if (Array.isArray(encoded)) return encoded.map((item) => decode(item, forShow));
  if (!isRecord(encoded)) return encoded;
  if (!Object.hasOwn(encoded, TAG)) {
    const copy = { ...encoded };
    for (const key of Object.keys(copy)) {
      if (copy[key] === undefined) delete copy[key];
      else if (typeof copy[key] === 'object') copy[key] = decode(copy[key], forShow);
    }
    return copy;
  }

  const value = decode(encoded.value, forShow);
  switch (encoded[TAG]) {
    case 'number':
      return Number(value);
    case 'bigint':
      return BigInt(value as string);
    case 'date':
      return new Date(value as number);
    case 'buffer':
      return Buffer.from(value as string, 'base64');
    case 'bytes':
      return new Uint8Array(Buffer.from(value as string, 'base64'));
    case 'map':
      return new Map(value as [unknown, unknown][]);
    case 'set':
      return new Set(value as unknown[]);
    case 'env':
      return (value as string[]).join(forShow ? REDACTED_VALUE : readEnv(encoded.name as string));
    default:
      return Object.fromEntries(value as [string, unknown][]);
  }
}

/** Whether `decode` reads an environment variable for it. */
export function holdsVariable(encoded: Encoded): boolean {
  if (typeof encoded !== 'object' || encoded === null) return false;
  return (isRecord(encoded) && encoded[TAG] === 'env') || Object.values(encoded).some(holdsVariable);
}

/** The value as a replay would have it. */
export function asReplayed(value: unknown): unknown {
  return decode(encode(value));
}

function readEnv(name: string): string {
  const value = process.env[name];
  if (value === undefined)
    throw new ModuleError('MISSING_VALUE', `\`$env.${name}\` has no value, and a stored run needs it.`);
  return value;
}
