// Run by limits.test.ts in a process with a small heap: prints what each case under one limit came to.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBeddel, createBeddelHandler, sqliteStore } from 'beddel';
import { scriptedModel } from 'beddel/testing';

const [folder, limit] = process.argv.slice(2) as [string, string];
const MIB = 1024 * 1024;
const say = (template: unknown, id = 'say') => ({ id, type: 'output-generator', config: { template } });
const write = (id: string, agent: object | string) =>
  writeFileSync(join(folder, `${id}.yaml`), typeof agent === 'string' ? agent : JSON.stringify(agent));

const chat = { id: 'chat', type: 'chat', config: { model: 'm', messages: '$input.messages' } };
write('plain', { workflow: [say('$input.data')] });
write('lasting', { durable: true, workflow: [say('$input.data')] });
write('thread', { memory: true, workflow: [chat] });
write('each', {
  workflow: [{ id: 'all', type: 'foreach', config: { items: '$input.data', steps: [say('$item')] } }],
});
const input = { properties: { data: { items: { 'x-sensitive': true } } } };
write('sealing', { input, workflow: [say('$input.data')] });
write('storing', { input, durable: true, workflow: [say(1)] });
const ask = { id: 'ask', type: 'approval', config: { message: 'Go on?' } };
write('asking', { workflow: [{ id: 'rounds', type: 'loop', config: { max: 3, steps: [ask] } }] });
write('held', { workflow: [{ id: 'hold', type: 'module', config: { id: 'hold' } }] });

const gate = Promise.withResolvers<object>();
const options = {
  agentsPath: folder,
  store: sqliteStore(join(folder, 'runs.db')),
  modules: [{ moduleId: 'hold', execute: () => gate.promise }],
  models: { m: scriptedModel(() => ({ text: 'Read.' })) },
};
const handler = createBeddelHandler(options);

async function post(body: string | ReadableStream) {
  const init = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
    duplex: 'half',
  } as const;
  const response = await handler(new Request('http://localhost/', init));
  const text = await response.text();
  return response.ok ? 'ok' : `${response.status} ${JSON.parse(text).error.code}`;
}
const send = (agentId: string, data: string) => post(`{"agentId":"${agentId}","data":${data}}`);
const list = (count: number, item: string) => `[${`${item},`.repeat(count - 1)}${item}]`;
const counting = (count: number) => JSON.stringify(Array.from({ length: count }, (_, n) => n));
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

async function load(text: string) {
  write('loaded', text);
  return createBeddel(options)
    .run('loaded')
    .then(
      () => 'ok',
      (error) => error.diagnostics[0].code,
    );
}
const templated = (template: string) =>
  `workflow: [{id: a, type: output-generator, config: {template: ${template}}}]`;

const CASES: Record<string, Record<string, () => Promise<string>>> = {
  bodyBytes: {
    text: () => send('lasting', `"${'a'.repeat(10 * MIB - 40)}"`),
    message: () => post(JSON.stringify({ agentId: 'thread', id: 'a', messages: 'a'.repeat(10 * MIB - 60) })),
    numbers: () => send('plain', list(5 * MIB - 40, '1')),
    keys: () => send('plain', `{${Array.from({ length: 950_000 }, (_, n) => `"k${n.toString(36)}":1`)}}`),
    over: () => send('plain', `"${'a'.repeat(10 * MIB)}"`),
    endless: () => post(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(MIB)) })),
  },
  bodyNodes: {
    objects: () => send('lasting', list(499_990, '{}')),
    lists: () => send('lasting', list(8000, nested(62))),
    over: () => send('lasting', list(3_400_000, '{}')),
    overNested: () => send('plain', list(83_000, nested(62))),
  },
  depth: {
    json: () => send('lasting', nested(63)),
    jsonOver: () => send('plain', nested(64)),
    brackets: () => send('plain', nested(5 * MIB - 40)),
    yaml: () => load(templated(nested(60))),
    yamlOver: () => load(templated(nested(61))),
    yamlBrackets: () => load(templated(nested(500_000))),
  },
  yamlBytes: {
    below: () => load(templated('a'.repeat(MIB - 100))),
    over: () => load(templated('a'.repeat(50 * MIB))),
  },
  yamlNodes: {
    below: () => load(templated(list(99_980, '$run.id'))),
    steps: () =>
      load(JSON.stringify({ workflow: Array.from({ length: 11_000 }, (_, n) => say(n, `s${n}`)) })),
    over: () => load(templated(list(340_000, '[]'))),
    aliases: () =>
      load(`- &a0 [1]\n${Array.from({ length: 40 }, (_, n) => `- &a${n + 1} [*a${n}, *a${n}]\n`).join('')}`),
  },
  items: {
    below: () => send('each', list(100_000, '{"n":1}')),
    over: () => send('each', list(100_001, '1')),
  },
  sealed: {
    below: () => send('sealing', counting(100_000)),
    over: () => send('sealing', counting(100_001)),
    overStored: () => send('storing', counting(1_400_000)),
  },
  runs: {
    async over() {
      const held = Array.from({ length: 1001 }, () => send('held', '1'));
      const refused = await Promise.race(held);
      gate.resolve({});
      return `${refused}, and ${(await Promise.all(held)).filter((each) => each === 'ok').length} ok`;
    },
    after: () => send('held', '1'),
  },
  warmBytes: {
    // Each is a megabyte in the store, and some twenty in memory.
    async objects() {
      const app = createBeddel(options);
      for (let count = 0; count < 20; count++) {
        const data = JSON.parse(list(330_000, '{}'));
        const { runId } = await app.run('asking', { data }).catch((error) => error);
        for (const _ of ['first', 'second']) {
          const [approval] = await app.approvals.list();
          await app.approvals.decide(approval!.id, { approved: true });
          await app.runs.advance(runId);
        }
      }
      return `${(await app.runs.list({ status: 'waiting' })).runs.length} wait`;
    },
  },
};

const outcomes: Record<string, string> = {};
for (const [name, attempt] of Object.entries(CASES[limit]!)) outcomes[name] = await attempt();
console.log(JSON.stringify(outcomes));
