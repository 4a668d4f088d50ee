import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '@beddel/core-executor/internal';
import type { Encoded } from '../values/codec.ts';
import { digest } from '../values/owner.ts';
import type { CaseCall, Reply } from './case.ts';

type Fields = Record<string, Encoded>;

interface Message {
  readonly role: string;
  readonly content: readonly Fields[];
}

interface Request {
  readonly at: string;
  readonly messages: readonly Fields[];
  readonly fields: Fields;
}

/** Shorter text is easier to read again than to look up. */
const WORTH_A_POINTER = 160;

/** A model's output as people read it, without what its provider signed. Any other value stays an `output`. */
export function replyOf(output: Encoded): Reply | { output: Encoded } {
  if (!isRecord(output) || !Array.isArray(output.content)) return { output };
  const { content, usage, finishReason } = output;
  return {
    reply: shownParts(content),
    finishReason: finishReason === usualFinish(content) ? undefined : (finishReason as string),
    usage: isRecord(usage) && Object.keys(usage).length > 0 ? usage : undefined,
  };
}

export function turnOf({ at, reply, finishReason, usage = {} }: CaseCall): Encoded {
  const parts = typeof reply === 'string' ? [{ text: reply }] : (reply as Fields[]);
  const content = parts.map(({ text, reasoning, tool, id, input = {}, part }, position): Fields => {
    if (tool !== undefined)
      return {
        type: 'tool-call',
        toolCallId: id ?? `call_${digest(at + position).slice(0, 8)}`,
        toolName: tool,
        input,
      };
    if (reasoning !== undefined) return { type: 'reasoning', text: reasoning };
    return text === undefined ? (part as Fields) : { type: 'text', text };
  });
  return { content, usage, finishReason: finishReason ?? usualFinish(content) };
}

function usualFinish(content: readonly Fields[]): string {
  return content.some(({ type }) => type === 'tool-call') ? 'tool-calls' : 'stop';
}

function shownParts(content: readonly Fields[]): Encoded {
  const parts = content.map(shownPart);
  return parts.length === 1 && parts[0]?.text !== undefined ? parts[0].text : parts;
}

function shownPart({ providerMetadata: _metadata, providerOptions: _options, ...part }: Fields): Fields {
  const { type, text, toolName: tool, toolCallId: id, input, output, data } = part;
  if (type === 'text' || type === 'reasoning') return { [type]: text };
  if (type === 'tool-call') return { tool, id, input };
  if (type === 'tool-result' && isRecord(output))
    return { tool, id, [output.type === 'error-text' ? 'error' : 'output']: output.value };
  // The bytes of a file that a model is sent stand in the case once already, where they came in.
  return {
    part: isRecord(data) && data.type === 'data' ? { ...part, data: digest(String(data.data)) } : part,
  };
}

/** Writes the requests of one case in order, each without what an earlier one has shown. */
export class Requests {
  readonly #lastOfStep: Map<string, Request> = new Map();
  readonly #byOpening: Map<string, Request> = new Map();
  readonly #firstAt: Map<string, string> = new Map();

  /** Undefined for an input that is no conversation. */
  write(at: string, input: Encoded): Encoded {
    if (!isRecord(input) || !Array.isArray(input.messages)) return undefined;
    const { messages: given, ...fields } = input;
    const messages = (given as Message[]).map(({ role, content }) => ({ [role]: shownParts(content) }));
    const request = { at, messages, fields };
    const step = at.slice(0, at.lastIndexOf(':'));
    const before = this.#lastOfStep.get(step);
    this.#lastOfStep.set(step, request);
    return before && sharedLength(before, request) === before.messages.length
      ? continuation(before, request)
      : this.#opening(request);
  }

  #opening(request: Request): Fields {
    const { at, fields } = request;
    const shown = Object.entries(fields).flatMap(([name, value]) => {
      const text = JSON.stringify(value);
      if (text === '[]' || text === '{}') return [];
      const first = text.length < WORTH_A_POINTER ? at : (this.#firstAt.get(name + text) ?? at);
      this.#firstAt.set(name + text, first);
      return [[name, first === at ? value : { sameAs: first }]];
    });
    return { ...Object.fromEntries(shown), messages: this.#newMessages(request) };
  }

  #newMessages(request: Request): readonly Fields[] {
    const { messages } = request;
    const opening = JSON.stringify(messages[0]);
    const earlier = this.#byOpening.get(opening);
    if (!earlier) this.#byOpening.set(opening, request);
    const count = earlier ? sharedLength(earlier, request) : 0;
    if (!earlier || (count === 1 && opening.length < WORTH_A_POINTER)) return messages;
    return [{ sameAs: earlier.at, messages: count }, ...messages.slice(count)];
  }
}

/** A step's later turn: the fields that have changed, and what has come since the model's own last reply. */
function continuation(before: Request, { messages, fields }: Request): Fields {
  const changed = Object.entries(fields).filter(
    ([name, value]) => !isDeepStrictEqual(value, before.fields[name]),
  );
  const added = messages.slice(before.messages.length).filter((message) => !('assistant' in message));
  return {
    continues: before.at,
    ...Object.fromEntries(changed),
    messages: added.length > 0 ? added : undefined,
  };
}

function sharedLength(earlier: Request, later: Request): number {
  const differs = earlier.messages.findIndex(
    (each, index) => !isDeepStrictEqual(each, later.messages[index]),
  );
  return differs < 0 ? earlier.messages.length : differs;
}
