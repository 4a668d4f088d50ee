import { conversation, type Scenario } from '../fixtures/project/scenarios.ts';
import { everyWay } from '../fixtures/project/ways.ts';
import type { Case } from '../harness/case.ts';

const system = 'You work at a shop.';

const SCENARIOS: Scenario[] = [
  {
    name: 'history',
    work: 'Answer after so many messages',
    sizes: [20, 200, 2000],
    job: (size) => ({ asking: { system }, input: conversation(size), proof: `messages=${size};` }),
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

export const cases: Case[] = SCENARIOS.flatMap(everyWay);
