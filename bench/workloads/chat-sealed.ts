import assert from 'node:assert/strict';
import { chatCpu, handWrittenCpu } from '../fixtures/chat/subjects.ts';
import { bodyOf, INSTRUCTIONS, MODEL, post } from '../fixtures/chat/wire.ts';
import { scratchFolder } from '../harness/scratch.ts';
import type { Workload } from '../harness/workload.ts';

const CARD = '4111 1111 1111 1111';

const AGENT = `
input:
  type: object
  properties:
    messages: { type: array }
    card: { type: string, x-sensitive: true }
budget: { tokens: 20000, modelCalls: 3 }
workflow:
  - id: answer
    type: chat
    config:
      model: ${MODEL}
      system: ${INSTRUCTIONS} The card is $input.card
      messages: $input.messages
`;

export const workload: Workload = {
  title: 'Chat, sealed and budgeted',
  work: 'The chat route with a sensitive field in its instructions and a budget. The hand-written route has neither.',
  unit: 'cpu',
  target: { speed: 1 },
  async ours() {
    const { createBeddelHandler } = await import('beddel/server');
    const { OPTIONS } = await import('../fixtures/chat/beddel-route.ts');
    const route = createBeddelHandler({ ...OPTIONS, agentsPath: scratchFolder({ 'assistant.yaml': AGENT }) });
    const body = bodyOf({ card: CARD });
    const cost = await chatCpu(route, 200, body);

    const gemini = globalThis.fetch;
    let asked = '';
    globalThis.fetch = (url, init) => {
      asked = String(init?.body);
      return gemini(url, init);
    };
    await post(route, body);
    assert.ok(!asked.includes(CARD), 'The model was shown the card');
    assert.match(asked, /"maxOutputTokens":\d/, 'The budget set no cap');
    return cost;
  },
  peers: { 'hand-written route': () => handWrittenCpu(200) },
};
