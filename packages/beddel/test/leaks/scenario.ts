import { inspect } from 'node:util';
import { ModuleError, PublicError } from 'beddel';
import { scriptedModel } from 'beddel/testing';
import { z } from 'zod';
import type { Random } from '../../../workflow-engine/test/random.ts';
import { asEntity, bury, secretOf } from './planted.ts';

const object = (properties: object) => ({ type: 'object', properties });

/** The ways in which code quotes what it was given when it fails. */
const FAILURES: ((input: any) => unknown)[] = [
  (input) => new Error(`declined: ${JSON.stringify(input)}`),
  (input) => new Error('declined', { cause: new Error(inspect(input, { depth: null })) }),
  (input) => new PublicError(`declined: ${input.secret} ${input.key}`),
  (input) => new ModuleError('DECLINED', 'declined', { input }),
  (input) => new AggregateError([new Error(encodeURIComponent(JSON.stringify(input)))]),
  (input) => `declined: ${JSON.stringify(input)}`,
  (input) => ({ request: { body: input } }),
];

/** Agents that carry a secret, and the variable `KEY`, through random steps of which some fail. */
export function scenarioOf(random: Random) {
  const secret = secretOf(random);
  const buried = bury(secret, random);
  const usesZod = random.int(0, 2) === 0;
  const received: any[] = [];
  const sometimesFail = (input: unknown) => {
    if (random.int(0, 3) === 0) throw random.pick(FAILURES)(input);
  };

  const key = { type: 'string', 'x-sensitive': random.int(0, 1) === 0 };
  const sink = {
    inputSchema: usesZod
      ? z.object({ secret: secret.zod, key: z.string().meta(key).optional() })
      : object({ secret: secret.json, key }),
    execute(input: any) {
      received.push(input.secret);
      sometimesFail(input);
      return { ok: true };
    },
  };
  const row = random.int(0, 3) === 0 ? asEntity(buried.value) : buried.value;
  const modules = Object.entries({
    get: { outputSchema: usesZod ? buried.zod : buried.json, execute: () => row },
    misshapen: { outputSchema: buried.json, execute: () => ({ held: buried.value.held, label: 5 }) },
    sink,
    confirmed: { ...sink, approval: {} },
    managed: { ...sink, approval: { roles: ['manager'] } },
    picky: { ...sink, inputSchema: object({ secret: { ...secret.json, not: {} } }) },
    plain: { execute: (input: unknown) => sometimesFail(input) ?? input },
  }).map(([moduleId, module]) => ({ moduleId, ...module }));

  const model = scriptedModel(({ prompt, tools = [] }) => {
    const seen = JSON.stringify(prompt).match(/sealed_[0-9a-f]{24}/g) ?? [];
    if (random.int(0, 7) === 0) return { error: JSON.stringify(prompt) };
    if (tools.length === 0 || prompt.length > 5) return { text: `I saw ${seen}` };
    return { toolCalls: [{ name: random.pick(tools).name, input: { secret: seen.at(-1) } }] };
  });

  let count = 0;
  const call = (id: string, input: unknown) => ({ type: 'module', config: { id, input } });
  function step(depth: number): object {
    const whole = random.pick(['$input', '$stepResult.get']);
    const part = whole + buried.path;
    const keyed = { secret: part, key: random.pick(['$env.KEY', 'Bearer $env.KEY']) };
    const pinned = (name: string) => ({ name, with: { key: '$env.KEY' } });
    const tools = [
      'get',
      'plain',
      'agent.sub',
      pinned('sink'),
      pinned(random.pick(['confirmed', 'managed'])),
    ];
    const leaves = [
      { type: 'output-generator', config: { template: { text: `${part} of ${whole}`, whole } } },
      call(random.pick(['sink', 'confirmed', 'managed']), keyed),
      call('picky', { secret: part }),
      call('misshapen', {}),
      call('plain', { whole }),
      call('sink', { secret: part, key: '${{ string(int(env.KEY)) }}' }),
      { ...call('plain', { whole }), assert: { that: '${{ false }}', message: `no good: ${whole}` } },
      { type: 'call-agent', config: { agentId: 'sub', input: { secret: part } } },
      {
        type: random.pick(['llm', 'chat']),
        config: { model: 'm', system: `Given ${whole}`, prompt: `Use ${part}`, tools },
      },
      {
        type: 'approval',
        config: { message: `Send ${part}?`, roles: random.pick([undefined, ['manager']]) },
      },
      { type: 'sleep', config: { for: 1 } },
    ];
    const inner = () => [step(depth - 1), step(depth - 1)];
    const body =
      depth === 0 || random.int(0, 3) > 0
        ? random.pick(leaves)
        : random.pick([
            { type: 'parallel', config: { steps: inner() } },
            { type: 'foreach', config: { items: [1, 2], onError: 'collect', steps: inner() } },
          ]);
    return { id: `s${count++}`, ...body, onError: random.int(0, 4) > 0 ? 'continue' : 'fail' };
  }

  const steps: any[] = Array.from({ length: random.int(2, 4) }, () => step(1));
  const agents = {
    main: {
      ...random.pick([{}, { durable: true }, { memory: true }]),
      input: { ...buried.json, properties: { ...buried.json.properties, messages: {} } },
      workflow: [{ id: 'get', ...call('get', {}) }, ...steps],
      return: { input: '$input', got: '$stepResult.get', last: `$stepResult.${steps.at(-1).id}` },
    },
    sub: {
      input: object({ secret: secret.json }),
      workflow: [{ id: 'use', ...call(random.pick(['sink', 'managed']), { secret: '$input.secret' }) }],
      return: { used: '$input.secret' },
    },
  };
  return { agents, modules, model, received, input: buried.value, secret: secret.value };
}
