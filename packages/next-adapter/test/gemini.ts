export const says = (text: string) => ({ candidates: [{ content: { role: 'model', parts: [{ text }] } }] });

export const calls = (name: string, args: unknown, thoughtSignature?: string) => ({
  candidates: [{ content: { role: 'model', parts: [{ functionCall: { name, args }, thoughtSignature }] } }],
});

export const END = {
  candidates: [{ content: { role: 'model', parts: [{ text: '' }] }, finishReason: 'STOP' }],
  usageMetadata: { promptTokenCount: 3, candidatesTokenCount: 2, totalTokenCount: 5 },
};

type Turn = Iterable<unknown> | AsyncIterable<unknown> | (() => Response);

/** Gemini's streaming wire. Each request takes the next turn, whose frames are made only as they are read. */
export function fakeGemini(...turns: Turn[]) {
  const requests: { body: any; signal: AbortSignal }[] = [];
  const gemini = async (_url: unknown, init?: RequestInit) => {
    const turn = turns[requests.length] ?? turns.at(-1)!;
    const signal = init!.signal!;
    requests.push({ body: JSON.parse(init!.body as string), signal });
    if (typeof turn === 'function') return turn();
    const encode = new TransformStream({
      transform: (frame, out) => out.enqueue(new TextEncoder().encode(`data: ${JSON.stringify(frame)}\n\n`)),
    });
    const body = (ReadableStream as any).from(turn).pipeThrough(encode, { signal });
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  };
  return { gemini, requests };
}
