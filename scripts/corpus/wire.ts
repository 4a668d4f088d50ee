import assert from 'node:assert/strict';

export interface GeminiPart {
  text?: string;
  thought?: boolean;
  thoughtSignature?: string;
  functionCall?: { name?: string; args?: unknown };
  functionResponse?: { name: string };
}

export interface GeminiRequest {
  url: string;
  systemInstruction?: { parts: GeminiPart[] };
  contents: { role: string; parts: GeminiPart[] }[];
}

/** Answers one request, which wants either a stream or JSON. */
export type Answer = (streams: boolean) => Response;

/**
 * Replaces `fetch` for good, so the default provider, `@ai-sdk/google`, gets these answers in turn and
 * nothing reaches a network. Gives the list that its requests are added to.
 */
export function fakeGemini(answers: readonly Answer[]): GeminiRequest[] {
  const requests: GeminiRequest[] = [];
  process.env.GOOGLE_GENERATIVE_AI_API_KEY = 'no-key';
  globalThis.fetch = async (target, init) => {
    const url = String(target);
    const answer = answers[requests.push({ url, ...JSON.parse(String(init?.body)) }) - 1];
    assert.ok(answer, `Only ${answers.length} requests were expected.`);
    return answer(url.includes(':streamGenerateContent'));
  };
  return requests;
}

export function eventStream(payloads: readonly string[]): Response {
  const body = payloads.map((payload) => `data: ${payload}\r\n\r\n`).join('');
  return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
}

/** A whole answer of this text, which reports no tokens. */
export function says(text: string): Answer {
  const payload = { candidates: [{ content: { role: 'model', parts: [{ text }] }, finishReason: 'STOP' }] };
  return (streams) => (streams ? eventStream([JSON.stringify(payload)]) : Response.json(payload));
}

export function textOf(parts: readonly GeminiPart[] = []): string {
  return parts.map(({ text, thought }) => (thought ? '' : (text ?? ''))).join('');
}

/** The text that a chat client would show, from a UI message stream that ended well. */
export async function streamedText(response: unknown): Promise<string> {
  assert.ok(response instanceof Response, 'The agent did not stream.');
  const body = await response.text();
  const chunks: { type: string; delta?: string }[] = body
    .split('\n')
    .filter((line) => line.startsWith('data: {'))
    .map((line) => JSON.parse(line.slice('data: '.length)));
  assert.equal(chunks.at(-1)?.type, 'finish', body);
  return chunks.map(({ type, delta }) => (type === 'text-delta' ? delta : '')).join('');
}
