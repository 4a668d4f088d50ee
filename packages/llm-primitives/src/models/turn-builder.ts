import type {
  LanguageModelV4Content,
  LanguageModelV4StreamPart,
  SharedV4ProviderMetadata,
} from '@ai-sdk/provider';
import type { Reply, ReplyChunk } from '@beddel/workflow-engine';
import { toBase64 } from '../messages/read-file.ts';
import { claimCallId } from '../messages/tool-identifiers.ts';
import type { TurnPart } from './turn.ts';

type Prose = Extract<TurnPart, { text: string }>;

interface OpenProse {
  readonly part: Prose;
  /** Its id in the reply, once the client has been told of it. */
  id: string | undefined;
}

/** Gathers a model's answer into a turn's content and, given a reply, passes it on as it comes. */
export class TurnBuilder {
  readonly content: TurnPart[] = [];
  /** Whether the client has been sent content, which cannot be withdrawn. */
  streamed = false;
  readonly #reply: Reply | undefined;
  readonly #callIds: Set<string>;
  /** By the provider's ids, which text and reasoning may share. */
  readonly #open = { text: new Map<string, OpenProse>(), reasoning: new Map<string, OpenProse>() };

  constructor(reply: Reply | undefined, callIds: Set<string>) {
    this.#reply = reply;
    this.#callIds = callIds;
  }

  add(part: LanguageModelV4StreamPart | LanguageModelV4Content): void {
    switch (part.type) {
      case 'text-delta':
      case 'reasoning-delta': {
        const prose = this.#prose(part.type === 'text-delta' ? 'text' : 'reasoning', part);
        prose.part.text += part.delta;
        if (part.delta && this.#reply) {
          this.#reply.write({
            type: part.type,
            id: prose.id ?? this.#announce(prose, this.#reply),
            delta: part.delta,
          });
        }
        break;
      }
      case 'text-start':
      case 'reasoning-start':
        this.#prose(part.type === 'text-start' ? 'text' : 'reasoning', part);
        break;
      case 'text-end':
      case 'reasoning-end': {
        const type = part.type === 'text-end' ? 'text' : 'reasoning';
        this.#end(this.#prose(type, part));
        this.#open[type].delete(part.id);
        break;
      }
      case 'text':
      case 'reasoning':
        this.content.push({ type: part.type, text: part.text, ...metadataOf(part) });
        break;
      case 'tool-call':
        if (part.providerExecuted) break;
        this.content.push({
          type: part.type,
          toolCallId: claimCallId(part.toolCallId, this.#callIds),
          toolName: part.toolName,
          input: parseArguments(part.input),
          ...metadataOf(part),
        });
        break;
      case 'file': {
        if (part.data.type !== 'data') break;
        const { type, mediaType } = part;
        const data = typeof part.data.data === 'string' ? part.data.data : toBase64(part.data.data);
        this.content.push({ type, mediaType, data, ...metadataOf(part) });
        this.#send({ type, mediaType, url: `data:${mediaType};base64,${data}`, ...metadataOf(part) });
        break;
      }
      case 'source':
        if (part.sourceType === 'url') {
          this.#send({ type: 'source-url', sourceId: part.id, url: part.url, title: part.title });
        }
        break;
      case 'custom':
        this.content.push({ type: part.type, kind: part.kind, ...metadataOf(part) });
        break;
    }
  }

  /** Ends the parts that the provider left open, so that the client does not wait on them. */
  close(): void {
    for (const open of [this.#open.reasoning, this.#open.text]) {
      for (const prose of open.values()) if (prose.id) this.#end(prose);
      open.clear();
    }
  }

  #prose(type: Prose['type'], chunk: { id: string; providerMetadata?: SharedV4ProviderMetadata }): OpenProse {
    let prose = this.#open[type].get(chunk.id);
    if (!prose) {
      prose = { part: { type, text: '' }, id: undefined };
      this.#open[type].set(chunk.id, prose);
      this.content.push(prose.part);
    }
    if (chunk.providerMetadata) prose.part.providerMetadata = chunk.providerMetadata;
    return prose;
  }

  /** Put off until the part has something to show: until then the turn can still be tried again. */
  #announce(prose: OpenProse, reply: Reply): string {
    prose.id = reply.nextId();
    this.#send({ type: `${prose.part.type}-start`, id: prose.id });
    return prose.id;
  }

  #end(prose: OpenProse): void {
    if (!this.#reply || !(prose.id || prose.part.providerMetadata)) return;
    const id = prose.id ?? this.#announce(prose, this.#reply);
    this.#send({ type: `${prose.part.type}-end`, id, ...metadataOf(prose.part) });
  }

  #send(chunk: ReplyChunk): void {
    if (!this.#reply) return;
    this.streamed = true;
    this.#reply.write(chunk);
  }
}

function metadataOf({
  providerMetadata,
}: Pick<TurnPart, 'providerMetadata'>): Pick<TurnPart, 'providerMetadata'> {
  return providerMetadata ? { providerMetadata } : {};
}

function parseArguments(text: string): unknown {
  try {
    return text.trim() === '' ? {} : (JSON.parse(text) ?? {});
  } catch {
    return text;
  }
}
