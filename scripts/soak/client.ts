import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Order, PACE, type Treatment, WORDS, wordOf } from './plan.ts';

/** Three times what the slowest treatment takes. A request that is open for longer hangs. */
const PATIENCE = 90_000;

const FAILURES: Partial<Record<Treatment, string>> = {
  '429': 'MODEL_RATE_LIMITED',
  '500': 'MODEL_FAILED',
  'stall at once': 'MODEL_FAILED',
  'stall midway': 'MODEL_FAILED',
  'drop midway': 'MODEL_FAILED',
};

export interface Visit extends Order {
  readonly agentId: 'chat' | 'lasting';
  readonly manner: 'prompt' | 'slow' | 'cut';
}

interface Chunk {
  readonly type: string;
  readonly delta?: string;
  readonly errorText?: string;
}

/** Posts as a chat client does, and gives the response once its headers are there. */
export async function open(url: string, { id, treatment, agentId }: Visit): Promise<IncomingMessage> {
  const messages = [{ role: 'user', parts: [{ type: 'text', text: JSON.stringify({ id, treatment }) }] }];
  const headers = { 'content-type': 'application/json' };
  const sent = request(url, { method: 'POST', headers, agent: false, signal: AbortSignal.timeout(PATIENCE) });
  // Once there is a response, that fails too, and is what the caller reads.
  sent
    .on('error', () => {})
    .end(JSON.stringify({ agentId, id: `chat-${id}`, trigger: 'submit-message', messages }));
  const [response] = await once(sent, 'response');
  return response;
}

/** Makes one request, and throws unless it gets just what its treatment calls for. */
export async function visit(url: string, planned: Visit): Promise<void> {
  const response = await open(url, planned);
  const cutAt = planned.manner === 'cut' ? Date.now() + Math.random() * PACE * WORDS : Infinity;
  let body = '';
  if (planned.manner === 'slow') await sleep(PACE * WORDS);
  for await (const piece of response.setEncoding('utf8')) {
    body += piece;
    if (Date.now() >= cutAt) break;
    if (planned.manner === 'slow') await sleep(200);
  }

  const frames = body.split('\n\n').slice(0, -1);
  const chunks = frames.flatMap((frame): Chunk[] =>
    frame === 'data: [DONE]' ? [] : JSON.parse(frame.slice(6)),
  );
  const text = chunks.map(({ delta }) => delta ?? '').join('');
  const whole = Array.from({ length: WORDS }, (_, index) => wordOf(planned, index)).join('');
  if (!whole.startsWith(text)) throw new Error(`got text that is not its own: ${text.slice(0, 200)}`);
  if (Date.now() >= cutAt) return;

  const failure = response.statusCode === 200 ? chunks.find(({ errorText }) => errorText)?.errorText : body;
  const expected = FAILURES[planned.treatment];
  if (expected ? !failure?.includes(expected) : failure !== undefined || text !== whole)
    throw new Error(
      `expected ${expected ?? 'the whole reply'}, and got ${failure ?? `${text.length} characters`}`,
    );
  if (response.statusCode === 200 && chunks.at(-1)?.type !== 'finish') throw new Error('got no `finish`');
}
