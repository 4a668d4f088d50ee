import {
  type CallEvent,
  Config,
  Executor,
  type ExecutorOptions,
  type Module,
  Registry,
} from '@beddel/core-executor';

type Definition = Module<any, any> | Module<any, any>['execute'];

/** An executor over the given modules, with its events and log lines recorded. */
export function setUp(
  modules: Record<string, Definition>,
  { settings, ...options }: ExecutorOptions & { settings?: Record<string, unknown> } = {},
) {
  const registry = new Registry();
  for (const [id, module] of Object.entries(modules)) {
    registry.register(id, typeof module === 'function' ? { execute: module } : module);
  }
  const events: CallEvent[] = [];
  const logs: unknown[][] = [];
  const log = (...line: unknown[]) => void logs.push(line);
  const executor = new Executor({
    registry,
    config: new Config({ executor: settings }),
    onEvent: (event) => events.push(event),
    logger: { warn: log, error: log },
    ...options,
  });
  return { executor, events, logs, ends: () => events.filter((event) => event.type === 'call.end') };
}

/** What a promise rejects with. */
export function failure(promise: Promise<unknown>): Promise<any> {
  return promise.then(
    () => Promise.reject(new Error('Expected a rejection')),
    (error) => error,
  );
}

export function throwing(error: unknown): () => never {
  return () => {
    throw error;
  };
}

/** What a function throws. */
export function thrownBy(attempt: () => unknown): any {
  try {
    attempt();
  } catch (error) {
    return error;
  }
  throw new Error('Expected a throw');
}

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
export const never = () => new Promise<never>(() => {});

export function object(properties: Record<string, unknown>, rest: object = {}) {
  return { type: 'object', properties, required: Object.keys(properties), ...rest };
}

export function nested(depth: number, leaf: object = {}): object {
  let value = leaf;
  for (let level = 1; level < depth; level++) value = { next: value };
  return value;
}
