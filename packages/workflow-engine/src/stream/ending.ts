import { isRecord, toJson } from '@beddel/core-executor/internal';
import type { Failure } from '../contract/events.ts';
import { asText } from '../text/as-text.ts';
import type { Chunk } from './chunks.ts';

/** A run that has ended well. */
export interface Success {
  /** With placeholders for its sensitive parts. */
  readonly result: unknown;
  /** Opens them, if the run can have any. */
  readonly vault?: { unseal(value: unknown): Promise<unknown> } | undefined;
  /** The file says `return`. */
  readonly explicit: boolean;
  readonly streamed: boolean;
  readonly finishReason?: string | undefined;
}

/** Once something has streamed, the steps' results stay on the server unless the file says `return`. */
export function showsResult({ explicit, streamed }: Pick<Success, 'explicit' | 'streamed'>): boolean {
  return explicit || !streamed;
}

/** They hold plain JSON, which a stream and a thread can always write. Throws for a result that contains itself. */
export function successChunks(success: Success): Chunk[] {
  const { result, streamed, finishReason } = success;
  if (!showsResult(success)) return [{ type: 'finish', finishReason }];
  const data: unknown = JSON.parse(toJson(result));
  const chunks: Chunk[] = [{ type: 'data-result', data }];
  if (!streamed) {
    const id = 'result';
    const delta = isRecord(result) && typeof result.text === 'string' ? result.text : asText(data);
    chunks.push({ type: 'text-start', id }, { type: 'text-delta', id, delta }, { type: 'text-end', id });
  }
  return [...chunks, { type: 'finish', finishReason }];
}

export function failureText({ code, message, traceId }: Failure): string {
  return `${message} (${code}, trace ${traceId})`;
}

export function failureChunks(failure: Failure): Chunk[] {
  return [
    { type: 'error', errorText: failureText(failure) },
    { type: 'finish', finishReason: 'error' },
  ];
}
