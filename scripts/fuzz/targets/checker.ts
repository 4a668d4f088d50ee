import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBeddel, ModuleError } from 'beddel';
import { memoryStore, scriptedModel } from 'beddel/testing';
import * as fc from 'fast-check';
import { type Target, textOf } from '../target.ts';
import { EXPRESSIONS, REFERENCES } from './text.ts';

type Tree = Record<string, unknown>;

const say = (id: string, template: unknown): Tree => ({ id, type: 'output-generator', config: { template } });
const SCHEMA: Tree = {
  type: 'object',
  required: ['a'],
  properties: { a: { $ref: '#/$defs/a' }, list: { type: 'array', items: { anyOf: [{ enum: [1, 2] }] } } },
  $defs: { a: { type: 'string' } },
};

/** Valid, with every kind of step in it. */
const AGENT: Tree = {
  metadata: { name: 'Fuzz', version: '1' },
  input: SCHEMA,
  timeout: '2s',
  budget: { tokens: 9000 },
  durable: false,
  workflow: [
    { ...say('a', { text: 'Hi $input.a' }), result: 'first', assert: { that: '${{ true }}', message: 'no' } },
    { id: 'b', type: 'module', config: { id: 'echo', input: {} }, retry: { attempts: 2, backoff: 1 } },
    {
      id: 'c',
      type: 'switch',
      config: { cases: [{ if: true, steps: [say('d', 1)] }], default: [say('e', 2)] },
    },
    { id: 'f', type: 'parallel', config: { steps: [say('g', '$stepResult.a.text')] }, onError: 'continue' },
    {
      id: 'h',
      type: 'foreach',
      config: { items: '$input.list', concurrency: 2, steps: [say('i', '$item')] },
    },
    { id: 'j', type: 'loop', config: { max: 2, until: '${{ false }}', steps: [say('k', 1)] }, timeout: '1s' },
    { id: 'l', type: 'call-agent', config: { agentId: 'other', input: {} }, if: '${{ has(input.list) }}' },
    {
      id: 'm',
      type: 'llm',
      config: {
        model: 'm',
        fallback: ['m'],
        system: 'Be brief',
        messages: [{ role: 'user', content: [{ type: 'text', text: '$input.a' }] }],
        tools: ['calculator', { name: 'echo', with: { a: 1 } }],
        output: SCHEMA,
        temperature: 0,
      },
    },
    { id: 'n', type: 'sleep', config: { for: 0 } },
    { id: 'o', type: 'approval', config: { message: 'Sure?', roles: ['manager'], expires: '1h' } },
  ],
  return: { text: '$stepResult.m.output.a' },
};

function placesIn(tree: unknown, path: string[] = []): string[][] {
  if (typeof tree !== 'object' || tree === null) return [];
  return Object.entries(tree).flatMap(([key, item]) => [[...path, key], ...placesIn(item, [...path, key])]);
}

const at = (tree: unknown, path: readonly string[]): unknown =>
  path.reduce((inner, key) => (inner as Tree | undefined)?.[key], tree);

const place: fc.Arbitrary<string[]> = fc.constantFrom(...placesIn(AGENT));
const replacement: fc.Arbitrary<unknown> = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom<unknown>(undefined, null, [], [null], {}, -1, '', '#', 'main', 'constructor', '__proto__'),
  textOf(REFERENCES, 4),
  textOf(EXPRESSIONS, 4).map((source) => `\${{ ${source} }}`),
  place.map((path) => at(AGENT, path)),
  place.map((path) => path.at(-1)),
);

function edited(edits: [string[], unknown][]): string {
  const agent = JSON.parse(JSON.stringify(AGENT));
  for (const [path, value] of edits) {
    const parent = at(agent, path.slice(0, -1));
    if (typeof parent === 'object' && parent !== null)
      (parent as Tree)[path.at(-1) as string] = structuredClone(value);
  }
  return JSON.stringify(agent);
}

const steps = (n: number, step: (index: number) => Tree): string =>
  JSON.stringify({ workflow: Array.from({ length: Math.ceil(n / 4) }, (_, index) => step(index)) });

/** The checker reports and never throws, and an agent that it passes does not crash the engine. */
export const checker: Target = {
  inputs: fc.array(fc.tuple(place, replacement), { maxLength: 3 }).map(edited),
  async check(text) {
    const agentsPath = mkdtempSync(join(tmpdir(), 'beddel-fuzz-'));
    writeFileSync(join(agentsPath, 'main.yaml'), text);
    writeFileSync(join(agentsPath, 'other.yaml'), JSON.stringify({ workflow: [say('a', 1)] }));
    const app = createBeddel({
      agentsPath,
      store: memoryStore(),
      modules: [{ moduleId: 'echo', annotations: { readonly: true }, execute: () => ({}) }],
      models: { m: scriptedModel(() => ({ output: { a: 'text' } })) },
      // No edit may lead to a real provider.
      providers: { google: () => scriptedModel([]) },
      logger: { warn() {}, error() {} },
    });
    try {
      const errors = (await app.check()).filter(({ severity }) => severity === 'error');
      if (text === edited([])) assert.deepEqual(errors, []);
      if (errors.length === 0)
        await app.run('main', { a: 'text', list: [1] }, { signal: AbortSignal.timeout(2000) });
    } catch (error) {
      if (!ModuleError.isInstance(error) || error.code === 'AGENT_INVALID') throw error;
    } finally {
      await app.close();
      rmSync(agentsPath, { recursive: true });
    }
  },
  growing: {
    'a chain of steps': (n) =>
      steps(n, (index) => say(`s${index}`, index ? `$stepResult.s${index - 1}.value` : 1)),
    'steps with one id': (n) => steps(n, () => say('same', '$stepResult.same')),
    'references to no step': (n) => steps(n, (index) => say(`step${index}`, `$stepResult.stop${index}`)),
    'references to no field': (n) =>
      JSON.stringify({
        input: {
          properties: Object.fromEntries(Array.from({ length: n / 4 }, (_, key) => [`field${key}`, {}])),
        },
        workflow: [say('a', '$input.feeld1 '.repeat(n / 4))],
      }),
    'unknown types': (n) => steps(n, (index) => ({ id: `s${index}`, type: 'lmm' })),
    'errors in one text': (n) => steps(1, () => say('a', '$item '.repeat(n))),
    'open expressions': (n) => steps(1, () => say('a', "${{ '".repeat(n))),
    'a list of objects': (n) =>
      steps(1, () =>
        say(
          'a',
          Array.from({ length: n }, (_, key) => ({ [key]: 1 })),
        ),
      ),
    'a wide parallel': (n) =>
      steps(1, () => ({
        id: 'all',
        type: 'parallel',
        config: { steps: JSON.parse(steps(n, (index) => say(`s${index}`, 1))).workflow },
      })),
  },
};
