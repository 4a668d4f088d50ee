import { conversation, type Scenario } from '../fixtures/project/scenarios.ts';
import { everyWay } from '../fixtures/project/ways.ts';
import type { Case } from '../harness/case.ts';

const system = 'You work at a shop.';

/** With what makes real text slower to read than a plain one: escapes, and characters beyond Latin-1. */
const PROSE =
  'That’s the “house blend”, or "No. 4" on the shelf.\n\nIt’s roasted on Mondays — shall I order it? ';

function toolHistory(exchanges: number): { messages: object[] } {
  const says = (text: string): object => ({ type: 'text', text });
  const rows = Array.from({ length: 20 }, (_, at) => ({
    sku: `bag-${at}`,
    bags: at,
    tags: ['dark', 'whole'],
  }));
  const messages = Array.from({ length: exchanges }, (_, at) => {
    const call = { type: 'dynamic-tool', toolName: 'shelf', toolCallId: `call-${at}`, input: { at } };
    const signed = { callProviderMetadata: { google: { thoughtSignature: 'c2ln' } } };
    const result = {
      ...call,
      ...signed,
      state: 'output-available',
      output: { stock: structuredClone(rows) },
    };
    return [
      { id: `a${at}`, role: 'assistant', parts: [result, { type: 'step-start' }, says(PROSE.repeat(4))] },
      { id: `u${at}`, role: 'user', parts: [says(PROSE)] },
    ];
  });
  return { messages: [...conversation().messages, ...messages.flat()] };
}

const SCENARIOS: Scenario[] = [
  {
    name: 'history',
    work: 'Answer after so many messages',
    sizes: [20, 200, 2000],
    job: (size) => ({ asking: { system }, input: conversation(size), proof: `messages=${size};` }),
  },
  {
    name: 'tool-history',
    work: 'Answer after so many exchanges in prose, each with a tool result of 20 rows',
    sizes: [10, 100, 1000],
    job: (size) => ({ asking: { system }, input: toolHistory(size), proof: `results=${size};` }),
  },
  {
    name: 'tools',
    work: 'Offer so many tools',
    sizes: [5, 50, 500],
    job: (tools) => ({ asking: { system, tools }, input: conversation(), proof: `tools=${tools};` }),
  },
  {
    name: 'tool-rounds',
    work: 'Run so many rounds of tool calls. Each sends all those before it, so the unit is a message sent',
    sizes: [1, 5, 10, 100],
    units: (rounds) => (rounds + 1) ** 2,
    job: (rounds) => ({
      asking: { system: `rounds=${rounds}`, tools: 1, rounds },
      input: conversation(),
      proof: `results=${rounds};`,
    }),
  },
  {
    name: 'structured',
    work: 'Get structured output with so many items',
    sizes: [10, 100, 1000],
    job: (size) => ({
      asking: { system: `items=${size}`, structured: true },
      input: conversation(),
      proof: `bag-${size}`,
    }),
  },
  {
    name: 'file',
    work: 'Send a file part of so many kB',
    sizes: [50, 500, 5000],
    job(size) {
      const url = `data:application/pdf;base64,${Buffer.alloc(size * 1000, 'beans').toString('base64')}`;
      const input = conversation(1, { type: 'file', mediaType: 'application/pdf', url });
      return { asking: { system }, input, proof: `kB=${size};` };
    },
  },
];

export const cases: Case[] = SCENARIOS.flatMap((scenario) =>
  everyWay({ ...scenario, library: 'the AI SDK' }),
);
