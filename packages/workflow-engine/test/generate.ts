import type { Random } from './random.ts';

/** A number that a later step can read: how to write it in an expression, and what it comes to. */
interface Readable {
  readonly text: string;
  readonly value: (env: Env) => number;
}

interface Env {
  results: Map<string, any>;
  input: number;
  item: number;
  effects: string[];
}

interface Generated {
  readonly yaml: any;
  /** Does what the step should do, written without the engine. Gives its result, or undefined if it has none. */
  readonly model: (env: Env) => any;
  readonly readable: Readable[];
}

const NUMBER = { type: 'object', required: ['n'], properties: { n: { type: 'number' } } };
const TAGGED = {
  type: 'object',
  required: ['n', 'tag'],
  properties: { n: { type: 'number' }, tag: { type: 'string' } },
};

/** The modules that generated agents call. `effect` is unsafe to repeat, and notes each call. */
export function generatedModules(effects: string[]) {
  const add = async ({ n }: any) => ({ n: n + 1 });
  return {
    add: { inputSchema: NUMBER, outputSchema: NUMBER, annotations: { readonly: true }, execute: add },
    effect: {
      inputSchema: TAGGED,
      outputSchema: NUMBER,
      execute(input: any) {
        effects.push(`${input.tag}=${input.n}`);
        return add(input);
      },
    },
    broken: {
      outputSchema: NUMBER,
      annotations: { readonly: true },
      execute: () => Promise.reject(new Error('broken')),
    },
  };
}

/** Makes a valid agent `main` with nested control flow and sub-agents, and says what running it must give. */
export function generateAgents(random: Random, extraSteps: ((id: string) => object)[] = []) {
  const agents: Record<string, any> = {};
  let count = 0;
  const result = (id: string, field: string, read: (value: any) => number): Readable => ({
    text: `(has(stepResult.${id}) ? ${field} : -1)`,
    value: (env) => (env.results.get(id) === undefined ? -1 : read(env.results.get(id))),
  });

  function block(visible: Readable[], depth: number) {
    const steps: Generated[] = [];
    const readable: Readable[] = [];
    for (let left = random.int(1, 3); left > 0; left--) {
      const next = step([...visible, ...readable], depth);
      steps.push(next);
      readable.push(...next.readable);
    }
    const model = (env: Env) => steps.reduce((last, each) => each.model(env) ?? last, null);
    return { yaml: steps.map((each) => each.yaml), model, readable };
  }

  function step(visible: Readable[], depth: number): Generated {
    const id = `s${count++}`;
    const { yaml, model, readable } = body(id, visible, depth);
    const guard = random.int(0, 3) === 0 ? random.pick(visible) : undefined;
    return {
      yaml: { id, ...yaml, ...(guard && { if: `\${{ ${guard.text} % 2 == 0 }}` }) },
      readable,
      model(env) {
        const value = guard && guard.value(env) % 2 !== 0 ? undefined : model(env);
        if (value === undefined) forget(env, { id, ...yaml });
        else env.results.set(id, value);
        return value;
      },
    };
  }

  function body(id: string, visible: Readable[], depth: number): Generated {
    const source = random.pick(visible);
    const n = `\${{ ${source.text} }}`;
    const own = [result(id, `stepResult.${id}.n`, (value) => value.n)];
    const leaves = ['template', 'add', 'effect', 'effect', 'broken', ...extraSteps.map((_, index) => index)];
    const kind = random.pick(
      depth === 0 ? leaves : [...leaves, 'switch', 'parallel', 'foreach', 'loop', 'agent'],
    );
    const module = (name: string, input: object) => ({ type: 'module', config: { id: name, input } });
    switch (kind) {
      case 'template':
        return {
          yaml: { type: 'output-generator', config: { template: { n } } },
          model: (env) => ({ n: source.value(env) }),
          readable: own,
        };
      case 'add':
        return { yaml: module('add', { n }), model: (env) => ({ n: source.value(env) + 1 }), readable: own };
      case 'effect':
        return {
          yaml: module('effect', { n, tag: id }),
          model: (env) => env.effects.push(`${id}=${source.value(env)}`) && { n: source.value(env) + 1 },
          readable: own,
        };
      case 'broken':
        return {
          yaml: { ...module('broken', {}), onError: 'continue', retry: { attempts: 2, backoff: 0 } },
          model: () => undefined,
          readable: own,
        };
      case 'switch': {
        const [yes, no] = [block(visible, depth - 1), block(visible, depth - 1)];
        return {
          yaml: {
            type: 'switch',
            config: { cases: [{ if: `\${{ ${source.text} > 2 }}`, steps: yes.yaml }], default: no.yaml },
          },
          model(env) {
            const [taken, other] = source.value(env) > 2 ? [yes, no] : [no, yes];
            const value = taken.model(env);
            forget(env, other.yaml);
            return value ?? undefined;
          },
          readable: [...yes.readable, ...no.readable],
        };
      }
      case 'parallel': {
        const branches = [step(visible, depth - 1), step(visible, depth - 1)];
        return {
          yaml: { type: 'parallel', config: { steps: branches.map((branch) => branch.yaml) } },
          model: (env) =>
            Object.fromEntries(branches.map((branch) => [branch.yaml.id, branch.model(env) ?? null])),
          readable: branches.flatMap((branch) => branch.readable),
        };
      }
      case 'foreach': {
        const inner = block(
          [...visible.filter(({ text }) => text !== 'item'), { text: 'item', value: (env) => env.item }],
          depth - 1,
        );
        return {
          yaml: {
            type: 'foreach',
            config: { items: [n, 4], concurrency: random.int(1, 2), steps: inner.yaml },
          },
          model: (env) => ({
            results: [source.value(env), 4].map((item) =>
              inner.model({ ...env, item, results: new Map(env.results) }),
            ),
            errors: [],
          }),
          readable: [result(id, `size(stepResult.${id}.results)`, (value) => value.results.length)],
        };
      }
      case 'loop': {
        const inner = block(visible, depth - 1);
        const stop = random.pick([...visible, ...inner.readable]);
        return {
          yaml: { type: 'loop', config: { max: 3, until: `\${{ ${stop.text} > 3 }}`, steps: inner.yaml } },
          model(env) {
            let last = inner.model(env);
            for (let round = 1; round < 3 && stop.value(env) <= 3; round++) last = inner.model(env);
            return last ?? undefined;
          },
          readable: inner.readable,
        };
      }
      case 'agent': {
        const run = addAgent(id, depth - 1);
        return {
          yaml: { type: 'call-agent', config: { agentId: id, input: { n } } },
          model: (env) => run(source.value(env), env.effects),
          readable: own,
        };
      }
      default:
        return { yaml: extraSteps[kind as number]!(id), model: () => ({}), readable: [] };
    }
  }

  function addAgent(id: string, depth: number) {
    const input: Readable = { text: 'input.n', value: (env) => env.input };
    const steps = block([input], depth);
    const all = [input, ...steps.readable];
    agents[id] = {
      input: NUMBER,
      workflow: steps.yaml,
      return: { n: `\${{ sum([${all.map(({ text }) => text).join(', ')}]) }}` },
    };
    return (n: number, effects: string[]) => {
      const env = { results: new Map(), input: n, item: 0, effects };
      steps.model(env);
      return { n: all.reduce((sum, each) => sum + each.value(env), 0) };
    };
  }

  const run = addAgent('main', 3);
  const input = { n: random.int(0, 5) };
  const effects: string[] = [];
  return { agents, input, expected: run(input.n, effects), effects: effects.sort() };
}

/** Forgets the result of every step in a piece of YAML. */
function forget(env: Env, yaml: unknown) {
  for (const [, id] of JSON.stringify(yaml).matchAll(/"id":"(s\d+)"/g)) env.results.delete(id!);
}
