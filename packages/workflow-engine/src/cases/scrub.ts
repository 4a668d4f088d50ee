import { isRecord, SECRET_PREFIX } from '@beddel/core-executor/internal';
import { APPROVAL_PREFIX } from '../stream/chunks.ts';
import { type Encoded, TAG } from '../values/codec.ts';
import { isPlaceholder, replacePlaceholders } from '../values/placeholder.ts';
import { type Case, type CaseCall, RUN_ID } from './case.ts';
import { standInFor } from './stand-ins.ts';
import { Substitution } from './substitution.ts';

type Leaf = (value: unknown, key: string, secret: boolean) => unknown;

/** An id of this length was made by a program, and is another in each run. */
const GENERATED_ID = 16;
/** A shorter value equals other data by chance. As in the journal, it is not looked for. */
const SHORTEST = { secret: 4, variable: 8 } as const;
const TRACE = /, trace [\da-f-]{32,36}\)/g;

/** Writes the variables that a journal keeps by name as a replay reads them. */
export function withEnvStandIns<T>(value: T): T {
  return JSON.parse(JSON.stringify(value), (_key, part) =>
    isRecord(part) && part[TAG] === 'env'
      ? (part.value as string[]).join(standInFor(part.name as string))
      : part,
  );
}

/**
 * Keeps what a replay reads of a case, with nothing in it that is secret, or that would differ in another recording
 * of the same run. Placeholders and ids are numbered as they appear.
 */
export function scrubbed(given: Case, metInClear: readonly unknown[], env: readonly string[]): Case {
  const { runId = '', chatId = '', identity } = given;
  const calls = given.calls?.map(({ input: _input, request: _request, ...answer }) => answer) ?? [];
  const sealed = numbering((number) => `sealed_${String(number).padStart(24, '0')}`);
  const callId = numbering((number) => `call_${number}`);
  const texts = new Substitution();

  for (const name of env) {
    const value = process.env[name] ?? '';
    if (value.length >= SHORTEST.variable) texts.add(value, () => standInFor(name));
  }
  if (runId.length >= GENERATED_ID) texts.add(runId, () => RUN_ID);
  if (chatId.length >= GENERATED_ID) texts.add(chatId, () => 'chat-1');
  if (isRecord(identity) && identity.type === 'anonymous')
    texts.add(String(identity.id), () => 'anonymous:1');
  const learn: Leaf = (value, _key, secret) => {
    if (secret && typeof value === 'string' && value.length >= SHORTEST.secret && !isPlaceholder(value))
      texts.add(value, () => sealed(value));
  };
  mapLeaves(metInClear, learn, '', true);
  mapLeaves([identity, given.input, calls], learn);

  const replace: Leaf = (value, key, secret) => {
    if (secret || isPlaceholder(value)) return sealed(String(value));
    if (typeof value !== 'string') return value;
    // An id with this prefix marks an approval, and no model's call.
    if (key === 'toolCallId')
      return (value.startsWith(APPROVAL_PREFIX) ? APPROVAL_PREFIX : '') + callId(value);
    return texts.apply(replacePlaceholders(value, sealed) as string).replace(TRACE, ', trace 0)');
  };
  const clean = <T>(value: T): T => mapLeaves(value, replace) as T;
  const cleanCall = ({ at, call, reply, ...answer }: CaseCall): CaseCall => ({
    at,
    call,
    ...clean(answer),
    reply: Array.isArray(reply)
      ? reply.map((part) => ({ ...clean(part), ...(part.id && { id: callId(part.id) }) }))
      : clean(reply),
  });
  return {
    ...given,
    runId: runId.length >= GENERATED_ID ? undefined : given.runId,
    chatId: clean(given.chatId),
    identity: clean(identity),
    input: clean(given.chatId === undefined ? given.input : withPlainMessages(given.input)),
    calls: calls.map(cleanCall),
  };
}

function numbering(format: (number: number) => string): (text: string) => string {
  const numbers = new Map<string, number>();
  return (text) => {
    const number = numbers.get(text) ?? numbers.size + 1;
    numbers.set(text, number);
    return format(number);
  };
}

/** `secret` is whether a leaf lies under a key that begins with `_secret_`. A tagged value there counts as one leaf. */
function mapLeaves(value: unknown, leaf: Leaf, key = '', secret = false): unknown {
  if (value === undefined || value === null || key === TAG) return value;
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, leaf, key, secret));
  if (!isRecord(value)) return leaf(value, key, secret);
  if (secret && Object.hasOwn(value, TAG)) return leaf(JSON.stringify(value), key, secret);
  if (value[TAG] === 'map' || value[TAG] === 'object') {
    const entries = (value.value as [unknown, unknown][]).map(([name, part]) => [
      mapLeaves(name, leaf),
      mapLeaves(part, leaf, '', String(name).startsWith(SECRET_PREFIX)),
    ]);
    return { ...value, value: entries };
  }
  return Object.fromEntries(
    Object.entries(value).map(([name, part]) => [
      name,
      mapLeaves(part, leaf, name, secret || name.startsWith(SECRET_PREFIX)),
    ]),
  );
}

/** A chat's messages with numbered ids, and without what only its client or its provider reads. */
function withPlainMessages(input: Encoded): Encoded {
  if (!isRecord(input) || !Array.isArray(input.messages)) return input;
  const plainParts = (parts: unknown[]): unknown[] =>
    parts.flatMap((part) => {
      if (!isRecord(part)) return [part];
      const {
        providerMetadata: _own,
        callProviderMetadata: _call,
        resultProviderMetadata: _result,
        ...rest
      } = part;
      if (isRecord(rest.approval)) rest.approval = { ...rest.approval, id: 'approval' };
      return String(part.type).startsWith('data-') ? [] : [rest];
    });
  const messages = input.messages.map((message: unknown, index) =>
    isRecord(message) && Array.isArray(message.parts)
      ? { ...message, id: `message-${index + 1}`, parts: plainParts(message.parts) }
      : message,
  );
  return { ...input, messages };
}
