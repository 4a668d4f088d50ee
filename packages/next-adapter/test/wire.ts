import { expect } from 'vitest';

/** Chunks that one of the two clients does not know, or mishandles. */
const NEVER_SENT = [
  'finish-step',
  'reset-step',
  'tool-approval-response',
  'custom',
  'reasoning-file',
  'tool-input-start',
];

/** What must hold for every stream that was read to its end. */
export function checkStream(chunks: any[]) {
  const types = chunks.map(({ type }) => type);
  expect([types.lastIndexOf('start'), types.indexOf('finish')]).toEqual([0, types.length - 1]);
  expect(types.filter((type) => NEVER_SENT.includes(type))).toEqual([]);
  expect(chunks.at(-1).finishReason).not.toBe('interrupted');
  if (types.includes('error')) expect(types.indexOf('error')).toBe(types.length - 2);

  const [seen, open] = [new Set(), new Set()];
  for (const { type, id } of chunks) {
    if (/^(text|reasoning)-start$/.test(type)) {
      expect(seen).not.toContain(id);
      seen.add(id);
      open.add(id);
    } else if (/^(text|reasoning)-end$/.test(type)) open.delete(id);
    else if (type === 'tool-approval-request' || type === 'finish') expect([...open]).toEqual([]);
  }
}

/**
 * Passes a stream on one event at a time, and notes each. After `cutAfter` of them the connection drops,
 * as a browser and a server each see that.
 */
export function tap(response: Response, chunks: any[], cutAfter: number, onCut: () => void) {
  async function* events() {
    for await (const text of response.body!.pipeThrough(new TextDecoderStream()) as any) {
      for (const event of text.split('\n\n').filter(Boolean)) {
        if (chunks.length === cutAfter) {
          // The client gets to act on what it has.
          await new Promise((resolve) => setTimeout(resolve));
          onCut();
          throw new TypeError('network error');
        }
        if (event !== 'data: [DONE]') chunks.push(JSON.parse(event.slice('data: '.length)));
        yield new TextEncoder().encode(`${event}\n\n`);
      }
    }
  }
  return new Response((ReadableStream as any).from(events()), response);
}
