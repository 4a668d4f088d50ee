import { join } from 'node:path';
import { renderDiagnostic } from '@beddel/yaml-source';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { agent, call, project, step, template } from '../../test/project.ts';

const object = (properties: object, more = {}) => ({
  type: 'object',
  required: Object.keys(properties),
  properties,
  ...more,
});
const execute = () => ({});

it.each([
  ['a step', { workflow: ['$input.step'] }],
  ['a whole file', '$input'],
])('refuses a reference in place of %s', async (_what, written) => {
  expect(await project({ a: written }).app.check()).toMatchObject([{ code: 'not-literal' }]);
});

describe('bad files', () => {
  const folder = join(import.meta.dirname, '../../test/diagnostics');
  const modules = {
    anything: execute,
    'cards.get': {
      outputSchema: object({ card: object({ number: { type: 'string', 'x-sensitive': true } }) }),
      execute,
    },
    'cards.charge': {
      inputSchema: object({ number: { type: 'string', 'x-sensitive': true }, note: { type: 'string' } }),
      execute,
    },
    'admin.wipe': execute,
    'orders.get': {
      inputSchema: object({ orderId: { type: 'string' }, speed: { enum: ['fast', 'slow'] } }),
      outputSchema: object({ total: { type: 'number' } }),
      execute,
    },
    'orders.refund': { inputSchema: z.object({ orderId: z.string(), amount: z.number() }), execute },
  };
  const rules = [
    { callers: ['*'], targets: ['admin.*'], effect: 'deny' },
    { callers: ['*'], targets: ['*'], effect: 'allow' },
  ];

  it.each(['structure', 'names', 'scope', 'spelling', 'types', 'cycle', 'syntax', 'placement', 'sealed'])(
    'reports all of %s.yaml in one pass, as a run does',
    async (name) => {
      const { app } = project({}, { agentsPath: folder, modules, rules, env: ['SHOP_URL'] });
      const found = (await app.check()).filter(({ file }) => file === join(folder, `${name}.yaml`));
      const rendered = found.map((diagnostic) => renderDiagnostic({ ...diagnostic, file: `${name}.yaml` }));
      await expect(`${rendered.join('\n\n')}\n`).toMatchFileSnapshot(join(folder, `${name}.txt`));
      await expect(app.run(name)).rejects.toMatchObject({
        diagnostics: found.filter(({ severity }) => severity === 'error'),
      });
    },
  );
});

describe('what a schema declares', () => {
  const codesFor = async (input: object, reference: string) =>
    (await project({ a: { input, ...agent(template('t', reference)) } }).app.check()).map(({ code }) => code);
  const a = object({ a: { type: 'string' } });
  const b = object({ b: { type: 'number' } });
  const tree = object({ name: { type: 'string' }, children: { type: 'array', items: { $ref: '#' } } });

  it.each([
    ['no properties', { type: 'object' }, '$input.x.y'],
    ['additionalProperties', { ...a, additionalProperties: true }, '$input.x'],
    ['patternProperties', { ...a, patternProperties: { '^x': {} }, additionalProperties: false }, '$input.x'],
    ['one side of anyOf', { anyOf: [a, b] }, '$input.b'],
    ['one side of oneOf, beside properties', { ...a, oneOf: [b, { required: ['c'] }] }, '$input.c'],
    ['allOf', { allOf: [a, b] }, '$input.a $input.b'],
    ['then', JSON.parse(`{ "properties": { "a": {} }, "if": {}, "then": ${JSON.stringify(b)} }`), '$input.b'],
    ['a $ref', { $defs: { 'a/b': b }, ...object({ inner: { $ref: '#/$defs/a~1b' } }) }, '$input.inner.b'],
    ['itself', tree, '$input.children.0.children.0.name'],
    ['a tuple', object({ pair: { type: 'array', prefixItems: [a], items: b } }), '$input.pair.0.a'],
    [
      'a nullable object',
      object({ inner: { ...a, type: ['object', 'null'] } }),
      '${{ input.inner != null && input.inner.a == "x" }}',
    ],
  ])('accepts a field through %s', async (_, input, reference) => {
    expect(await codesFor(input, reference)).toEqual([]);
  });

  it.each([
    ['anyOf', { anyOf: [a, b] }, '$input.c'],
    ['allOf', { allOf: [a, b] }, '$input.c'],
    ['a $ref', { $defs: { b }, ...object({ inner: { $ref: '#/$defs/b' } }) }, '$input.inner.c'],
    ['a record', { type: 'object', additionalProperties: a }, '$input.any.c'],
    ['a list', object({ list: { type: 'array', items: a } }), '$input.list.a'],
    ['has()', a, '${{ has(input.c) }}'],
  ])('refuses an undeclared field under %s', async (_, input, reference) => {
    expect(await codesFor(input, reference)).toEqual(['unknown-field']);
  });
});

it("carries a later step's type into the next round of a loop", async () => {
  const steps = [template('read', '$stepResult.write.nope'), template('write', { n: 1 })];
  const { app } = project({ a: agent(step('l', 'loop', { max: 2, steps })) });
  expect(await app.check()).toMatchObject([
    { code: 'unknown-field', message: '`stepResult.write` has no field `nope`' },
  ]);
});

it('finds an unsafe retry through blocks and sub-agents, and a cycle through several agents', async () => {
  const sub = (agentId: string, more = {}) => step('sub', 'call-agent', { agentId }, more);
  const { app } = project(
    {
      retried: agent(step('p', 'parallel', { steps: [sub('pays')] }, { retry: { attempts: 2 } })),
      pays: agent(call('pay', 'pay')),
      x: agent(sub('y')),
      y: agent(sub('x')),
    },
    { modules: { pay: execute } },
  );
  expect((await app.check()).map(({ message }) => message)).toEqual([
    'a retry could run `pay` twice',
    'these calls never end: x → y → x',
  ]);
});

it('reports an agent that nobody may start, but not one that only another may call', async () => {
  const rules = [
    { callers: ['@external'], targets: ['agent.front'], effect: 'allow', conditions: { roles: ['staff'] } },
    { callers: ['agent.front'], targets: ['agent.back'], effect: 'allow' },
  ];
  const { app } = project(
    {
      front: agent(step('s', 'call-agent', { agentId: 'back' })),
      back: agent(template('t', 1)),
      lost: agent(template('t', 1)),
    },
    { rules },
  );
  expect((await app.check()).map(({ message }) => message)).toEqual([
    'the ACL lets nobody start `agent.lost`',
  ]);
});
