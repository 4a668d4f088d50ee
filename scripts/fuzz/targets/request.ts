import assert from 'node:assert/strict';
import { join } from 'node:path';
import { type BeddelHandler, createBeddelHandler } from 'beddel';
import { memoryStore, scriptedModel } from 'beddel/testing';
import * as fc from 'fast-check';
import { repeating, type Target, textOf } from '../target.ts';

/** Mostly what a client would send there, and at times anything. */
function mostly(usual: fc.Arbitrary<unknown>): fc.Arbitrary<unknown> {
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom<unknown>(undefined, '', '\0', { toString: 1 }),
  );
  return fc.oneof({ weight: 7, arbitrary: usual }, { weight: 1, arbitrary: odd });
}
const oneOf = (...values: unknown[]): fc.Arbitrary<unknown> => mostly(fc.constantFrom(...values));
const listOf = (item: fc.Arbitrary<unknown>): fc.Arbitrary<unknown> =>
  mostly(fc.array(mostly(item), { minLength: 1, maxLength: 3 }));

const part: fc.Arbitrary<unknown> = fc.record({
  type: oneOf(
    'text',
    'text',
    'text',
    'file',
    'image',
    'reasoning',
    'dynamic-tool',
    'tool-a',
    'tool-call',
    'tool-result',
  ),
  text: oneOf('Hello'),
  url: oneOf('data:text/plain;base64,SGk=', 'data:,%', 'https://files.invalid/a'),
  mediaType: oneOf('text/plain'),
  toolName: oneOf('calculator'),
  toolCallId: oneOf('call', 'bdl_1'),
  state: oneOf('output-available', 'output-error', 'input-available', 'approval-responded'),
  approval: mostly(fc.record({ id: oneOf('a'), approved: oneOf(true) })),
  input: oneOf({}),
  output: oneOf({}),
  providerMetadata: oneOf(undefined, { google: {} }),
});
const message: fc.Arbitrary<unknown> = fc
  .tuple(
    oneOf('user', 'user', 'assistant', 'tool'),
    fc.constantFrom('parts', 'content'),
    listOf(part),
    oneOf('m'),
  )
  .map(([role, key, parts, id]) => ({ id, role, [key]: parts }));
const body: fc.Arbitrary<unknown> = fc.record({
  agentId: oneOf('chat', 'thread'),
  id: oneOf('chat'),
  trigger: oneOf(undefined, 'submit-message'),
  messages: listOf(message),
});

const chat = (messages: unknown[], agentId = 'chat'): string =>
  JSON.stringify({ agentId, id: 'chat', messages });
const toolPart = (toolCallId: string): unknown => ({
  type: 'tool-calculator',
  toolCallId,
  state: 'output-available',
  input: {},
  output: {},
});
const withCalls = (n: number, id: (index: number) => string): string =>
  chat([
    { role: 'assistant', parts: Array.from({ length: n }, (_, index) => toolPart(id(index))) },
    { role: 'user', content: 'Hi' },
  ]);

/** No body makes the server fail: it is answered, or refused as the caller's fault. */
export const requestBody: Target = {
  inputs: fc.oneof(
    { weight: 9, arbitrary: body.map((value) => JSON.stringify(value)) },
    {
      weight: 1,
      arbitrary: textOf(['{', '}', '[', ']', '"', '\\', ':', ',', '"agentId"', '"chat"', '\ufeff']),
    },
  ),
  async check(text) {
    const logged: unknown[] = [];
    const handler: BeddelHandler = createBeddelHandler({
      agentsPath: join(import.meta.dirname, '../agents'),
      store: memoryStore(),
      models: { m: scriptedModel(() => ({ text: 'Hi' })) },
      logger: { warn() {}, error: (_line, cause) => logged.push(cause) },
    });
    const headers = { 'content-type': 'application/json' };
    const response = await handler(new Request('http://localhost/', { method: 'POST', headers, body: text }));
    const answer = await response.text();
    await handler.app.close();
    assert.deepEqual(logged, []);
    assert(response.status < 500 && !answer.includes('"type":"error"'), answer);
  },
  growing: {
    ...repeating('[', '"', '\\"', '"\\\\', ' '),
    'many messages': (n) => chat(Array(n).fill({ role: 'user', content: 'Hi' })),
    'many parts': (n) =>
      chat([{ role: 'user', parts: Array(n).fill({ type: 'text', text: 'Hi' }) }], 'thread'),
    'many tool calls': (n) => withCalls(n, (index) => `call${index}`),
    'tool calls with one id': (n) => withCalls(n, () => 'call'),
    'many placeholders': (n) =>
      chat([{ role: 'user', content: `sealed_${'0'.repeat(24)}`.repeat(n) }], 'thread'),
  },
};
