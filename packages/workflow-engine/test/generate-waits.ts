import { createHash } from 'node:crypto';
import type { Random } from './random.ts';

const numberOf = (value: unknown) => createHash('sha1').update(JSON.stringify(value)).digest().readUInt16BE();
const CARD = { type: 'object', properties: { card: { type: 'string', 'x-sensitive': true } } };

/** The modules that such agents call. Each notes its call, and answers with a number made of all that it was given. */
export function waitingModules(calls: string[], crash: () => void) {
  const execute = async (input: any, { idempotencyKey }: any) => {
    // The rest of the key is made from the input, in which a placeholder is random.
    const path = idempotencyKey.split(':')[1];
    calls.push(`${path} ${JSON.stringify(input)}`);
    if (input.fails && numberOf(path) % 2 === 0) throw new Error('broken');
    return { n: numberOf(input) };
  };
  const written = new Set<string>();
  const write = (input: any, context: any) => {
    const first = !written.has(context.idempotencyKey);
    written.add(context.idempotencyKey);
    if (first && input.crashes) crash();
    return execute(input, context);
  };
  const annotations = { readonly: true };
  return {
    read: { annotations, execute },
    write: { execute: write },
    gated: { annotations, approval: { expires: '9h' }, execute },
    issue: {
      annotations,
      outputSchema: CARD,
      execute: (input: any) => ({ card: `c${numberOf(input) % 3}` }),
    },
    charge: { annotations, inputSchema: CARD, execute },
  };
}

/**
 * Makes an agent `main` that waits often, in every kind of step, and in which steps fail, stream, crash and are
 * retried. No failure or crash cuts a branch short that runs beside it, since how far that has got is a matter of chance.
 */
export function generateWaitingAgents(random: Random) {
  const agents: Record<string, object> = {};
  const sometimes = (oneIn: number) => random.int(1, oneIn) === 1;
  const numbers = new Set(['input.n', 'item']);
  let count = 0;
  let writes = 0;
  let alone = true;

  function apart<T>(concurrent: boolean, make: () => T) {
    const before = alone;
    alone &&= !concurrent;
    const made = make();
    alone = before;
    return made;
  }

  /** `names` is what may be read there, and gets the new steps. */
  const block = (names: string[], depth: number, least = 1) =>
    Array.from({ length: random.int(least, 3) }, () => step(names, depth));

  function step(names: string[], depth: number) {
    const id = `s${count++}`;
    const seen = listOf(names.slice(-6));
    const guard = sometimes(6) && { if: `\${{ ${coin(names)} }}` };
    const check = sometimes(12) && { assert: { that: `\${{ ${coin(names)} }}` } };
    const writesBefore = writes;
    const yaml = { id, ...body(id, seen, names, depth), ...guard, ...check };
    names.push(`$stepResult.${id}`);
    return {
      ...yaml,
      ...(writes === writesBefore && sometimes(3) && { retry: { attempts: 2, backoff: 0 } }),
      ...((depth === 3 || sometimes(2)) && { onError: 'continue' }),
    };
  }

  const listOf = (names: string[]) => names.map((name) => (name.startsWith('$') ? name : `$${name}`));

  function coin(names: string[]) {
    const name = random.pick(names.filter((each) => numbers.has(each)));
    return `${name.startsWith('$') ? `(has(${name.slice(1)}) ? ${name.slice(1)}.n : 1)` : name} % 3 != 0`;
  }

  function body(id: string, seen: string, names: string[], depth: number): object {
    const module = (name: string, input: unknown) => ({ type: 'module', config: { id: name, input } });
    const leaves = ['ask', 'ask', 'nap', 'nap', 'gated', 'read', 'write', 'fails', 'say', 'seal'];
    const nests = ['switch', 'parallel', 'foreach', 'foreach', 'loop', 'agent'];
    const kind = random.pick(depth === 0 || sometimes(3) ? leaves : nests);
    switch (kind) {
      case 'ask': {
        const roles = sometimes(2) && { roles: ['manager'] };
        return { type: 'approval', config: { message: id, expires: `${random.int(1, 9)}h`, ...roles } };
      }
      case 'nap':
        return { type: 'sleep', config: { for: random.int(1000, 90_000) } };
      case 'say':
        return { type: 'say', config: { text: `${id} speaks.` } };
      case 'write':
        writes++;
        return module('write', { seen, crashes: alone && sometimes(2) });
      case 'fails':
        return module('read', { seen, fails: true });
      case 'seal': {
        const steps = [
          { id: `${id}a`, ...module('issue', { seen }) },
          step([...names], 0),
          { id: `${id}b`, ...module('charge', `$stepResult.${id}a`) },
        ];
        return { type: 'switch', config: { cases: [{ if: true, steps }] } };
      }
      case 'switch': {
        const cases = [{ if: `\${{ ${coin(names)} }}`, steps: block(names, depth - 1) }];
        return { type: 'switch', config: { cases, default: block(names.slice(0, 1), depth - 1) } };
      }
      case 'parallel': {
        const views = [[...names], [...names]];
        const steps = apart(true, () =>
          views.map((view) => ({ ...step(view, depth - 1), onError: 'continue' })),
        );
        for (const name of new Set(views.flat())) if (!names.includes(name)) names.push(name);
        return { type: 'parallel', config: { steps } };
      }
      case 'foreach': {
        const items = Array.from({ length: random.int(2, 4) }, () => random.int(1, 200));
        const concurrency = random.int(1, 3);
        const onError = (concurrency > 1 || sometimes(2)) && { onError: 'collect' };
        const steps = apart(concurrency > 1, () => block([...names, 'item'], depth - 1));
        return { type: 'foreach', config: { items, concurrency, steps, ...onError } };
      }
      case 'loop':
        return { type: 'loop', config: { max: random.int(2, 4), steps: block(names, depth - 1) } };
      case 'agent':
        addAgent(id, depth - 1, 1);
        return { type: 'call-agent', config: { agentId: id, input: { n: 1, seen } } };
      default:
        numbers.add(`$stepResult.${id}`);
        return module(kind, { seen });
    }
  }

  function addAgent(id: string, depth: number, least: number) {
    const names = ['input.n', 'input.seen'];
    const workflow = block(names, depth, least);
    const last = { id: 'last', type: 'module', config: { id: 'read', input: { all: listOf(names) } } };
    agents[id] = { workflow: [...workflow, last] };
  }

  addAgent('main', 3, 3);
  return agents;
}
