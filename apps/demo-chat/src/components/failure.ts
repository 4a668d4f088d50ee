import type { Failure } from 'beddel/client';

const STREAMED: RegExp = /^(?<message>.*) \((?<code>\w+)(?:, trace (?<traceId>[\w-]+))?\)$/s;

/** `useChat` gives a failure as text: a tool's or a stream's error, or the body of a response that was not 2xx. */
export function readFailure(text: string): Partial<Failure> {
  const streamed = STREAMED.exec(text)?.groups;
  if (streamed) return streamed;
  try {
    const { message, code, traceId }: Failure = JSON.parse(text).error;
    return { message, code, traceId };
  } catch {
    return { message: 'The server could not be reached, or the connection broke.' };
  }
}
