import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from './app.ts';

/** `pay` notes each effect in a file. It takes `PAY_MS`, and dies after its effect if `DIE` is set. */
const CONFIG = `import { appendFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { module, Type } from 'beddel';
import { scriptedModel } from 'beddel/testing';

async function execute({ to }) {
  if (to.startsWith('bad')) throw new Error('no account ' + to);
  appendFileSync('effects', to + '\\n');
  console.log('paying');
  if (process.env.DIE) process.kill(process.pid, 'SIGKILL');
  await setTimeout(Number(process.env.PAY_MS ?? 0));
  return { receipt: 'R-' + to };
}
const schemas = { inputSchema: Type.Object({ to: Type.String() }), outputSchema: Type.Object({ receipt: Type.String() }) };
const usage = { inputTokens: 30, outputTokens: 12 };

export default {
  limits: { lease: process.env.DIE ? 1 : '30s' },
  models: { fake: scriptedModel([
    { toolCalls: [{ name: 'calculator', input: { expression: '6*7' } }], usage },
    { text: '42', usage },
  ]) },
  modules: [
    module({ id: 'pay', ...schemas, execute }),
    module({ id: 'refund', ...schemas, execute, approval: { roles: ['manager'] } }),
  ],
};`;

const AGENTS = {
  pay: 'durable: true\nworkflow: [{ id: pay, type: module, config: { id: pay, input: $input } }]',
  refund: 'workflow: [{ id: refund, type: module, config: { id: refund, input: $input } }]',
  confirm: 'workflow: [{ id: ask, type: approval, config: { message: $input.text } }]',
  poll: `workflow:
  - id: each
    type: foreach
    config: { items: $input.names, steps: [{ id: ask, type: approval, config: { message: $item } }] }`,
  either: `workflow:
  - id: both
    type: parallel
    config:
      steps:
        - { id: ask, type: approval, config: { message: Go? } }
        - { id: nap, type: sleep, config: { for: 1d } }`,
  nap: `workflow:
  - { id: nap, type: sleep, config: { for: $input.for } }
  - { id: pay, type: module, config: { id: pay, input: { to: woken } } }`,
  batch: `workflow:
  - { id: plan, type: llm, config: { model: fake, prompt: hi, tools: [calculator] } }
  - id: each
    type: foreach
    config:
      items: $input.names
      concurrency: 2
      onError: collect
      steps: [{ id: pay, type: module, config: { id: pay, input: { to: $item } } }]`,
};

export function shop() {
  const agents = Object.entries(AGENTS).map(([id, text]) => [`src/agents/${id}.yaml`, text]);
  const made = app({ 'beddel.config.ts': CONFIG, ...Object.fromEntries(agents) });
  const file = join(made.root, 'effects');
  return {
    ...made,
    effects: () => (existsSync(file) ? readFileSync(file, 'utf8').trimEnd().split('\n') : []),
    json: async (...args: string[]) => JSON.parse((await made.beddel(...args, '--format', 'json')).stdout),
    /** Starts a run with the id `r`. */
    begin: (agent: string, input: object, ...more: string[]) =>
      made.beddel('run', agent, '--run-id', 'r', '--input', JSON.stringify(input), ...more),
  };
}

/** The arguments of the command that a text offers on the line with this label. */
export function offered(text: string, label: string) {
  const [, line] = new RegExp(`^ +${label} *beddel (.*)$`, 'm').exec(text)!;
  return line!.split(' ');
}
