import { it } from 'vitest';
import { fuzz } from './target.ts';
import { TARGETS } from './targets.ts';

it.each(Object.entries(TARGETS))('%s holds against generated input', (name, target) =>
  fuzz(target, { seed: 1, numRuns: name === 'checker' || name === 'requestBody' ? 250 : 1000 }),
);

it.each([
  { role: 'user', parts: [{ type: 'text', text: { toString: 1 } }] },
  { role: 'assistant', parts: [{ toolCallId: { toString: 1 } }] },
  {
    role: 'assistant',
    parts: [{ toolCallId: 'bdl_1', state: 'approval-responded', approval: { id: { toString: 1 } } }],
  },
])('blames the caller for an object where text belongs: %j', (message) =>
  TARGETS.requestBody!.check(
    JSON.stringify({ agentId: 'thread', id: 'a', trigger: 'a', messages: [message] }),
  ),
);
