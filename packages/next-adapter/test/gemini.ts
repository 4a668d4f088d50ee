export const says = (text: string) => ({ candidates: [{ content: { role: 'model', parts: [{ text }] } }] });

export const calls = (name: string, args: unknown, thoughtSignature?: string) => ({
  candidates: [{ content: { role: 'model', parts: [{ functionCall: { name, args }, thoughtSignature }] } }],
});

export const thinks = (text: string) => ({
  candidates: [{ content: { role: 'model', parts: [{ text, thought: true }] } }],
});

/** All the parts of a request's conversation, in order. */
export const sentIn = (body: any) => body.contents.flatMap((turn: any) => turn.parts);

export const END = {
  candidates: [{ content: { role: 'model', parts: [{ text: '' }] }, finishReason: 'STOP' }],
  usageMetadata: { promptTokenCount: 3, candidatesTokenCount: 2, totalTokenCount: 5 },
};

type Turn = Iterable<unknown> | AsyncIterable<unknown> | (() => Response);

/** Gemini's streaming wire. Each request takes the next turn, whose frames are made only as they are read. */
export function fakeGemini(...turns: Turn[]) {
  return geminiWith((_body, index) => turns[index] ?? turns.at(-1)!);
}

/** The same wire, with turns that depend on what is asked. */
export function geminiWith(turnFor: (body: any, index: number) => Turn) {
  const requests: { body: any; signal: AbortSignal }[] = [];
  const gemini = async (_url: unknown, init?: RequestInit) => {
    const asked = JSON.parse(init!.body as string);
    const turn = turnFor(asked, requests.length);
    const signal = init!.signal!;
    requests.push({ body: asked, signal });
    if (typeof turn === 'function') return turn();
    const encode = new TransformStream({
      transform: (frame, out) => out.enqueue(new TextEncoder().encode(`data: ${JSON.stringify(frame)}\n\n`)),
    });
    const body = (ReadableStream as any).from(turn).pipeThrough(encode, { signal });
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  };
  return { gemini, requests };
}
