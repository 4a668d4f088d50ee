import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ACL, Executor, Registry } from '@beddel/core-executor';
import { createBeddel, type StepType, UNKNOWN } from '@beddel/workflow-engine';
import { onTestFinished } from 'vitest';

/** Streams its `text` word by word, as a model step would. */
export const say: StepType<any, any> = {
  type: 'say',
  editsNothing: true,
  configSchema: { type: 'object', properties: { text: { type: 'string' }, fail: { type: 'boolean' } } },
  check: (site) => ({
    result: UNKNOWN,
    config: site.value([]),
    callee: site.uses(
      {
        moduleId: 'model.say',
        annotations: { readonly: true },
        async execute({ text, fail }: any, context, reply: any) {
          const id = reply?.nextId();
          reply?.write({ type: 'text-start', id });
          for (const delta of text.split(/(?<= )/)) {
            await (reply?.backlog ?? new Promise(setImmediate));
            context.throwIfAborted();
            reply?.write({ type: 'text-delta', id, delta });
          }
          if (fail) throw new Error('the wire broke');
          reply?.write({ type: 'text-end', id });
          return { text };
        },
      },
      [],
    ),
  }),
  compile:
    ({ callee, config }) =>
    (frame) =>
      frame.call(callee, config.resolve(frame), { argument: frame.reply }),
};

export function folderWith(agents: Record<string, string | object>) {
  const folder = mkdtempSync(join(tmpdir(), 'beddel agents '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const write = (id: string, agent: string | object) =>
    writeFileSync(
      join(folder, `${id}.yaml`),
      typeof agent === 'string' ? agent : JSON.stringify(agent, null, 2),
    );
  for (const [id, agent] of Object.entries(agents)) write(id, agent);
  return { folder, write };
}

/** An app on a temporary folder of agents. A module may be just its function. */
export function project(
  agents: Record<string, string | object>,
  { modules = {}, rules, ...options }: any = {},
) {
  const { folder, write } = folderWith(agents);
  const registry = new Registry();
  for (const [id, module] of Object.entries<any>(modules)) {
    registry.register(id, typeof module === 'function' ? { execute: module } : module);
  }
  const executor = new Executor({ registry, acl: rules && new ACL(rules, 'deny') });
  const logs: unknown[][] = [];
  const logger = {
    warn: (...line: unknown[]) => logs.push(line),
    error: (...line: unknown[]) => logs.push(line),
  };
  const settings = { agentsPath: folder, executor, logger, steps: [say], ...options };
  return { app: createBeddel(settings), settings, folder, write, registry, executor, logs };
}

export const template = (id: string, value: unknown, more = {}) => ({
  id,
  type: 'output-generator',
  config: { template: value },
  ...more,
});
export const call = (id: string, moduleId: string, input?: unknown, more = {}) => ({
  id,
  type: 'module',
  config: { id: moduleId, input },
  ...more,
});
export const step = (id: string, type: string, config: object, more = {}) => ({ id, type, config, ...more });
export const agent = (...workflow: object[]) => ({ workflow });

export async function chunksOf(response: Response) {
  const events = (await response.text()).split('\n\n').filter((event) => event && event !== 'data: [DONE]');
  return events.map((event) => JSON.parse(event.slice('data: '.length)));
}

export const textOf = (chunks: any[]) =>
  chunks.map((chunk) => (chunk.type === 'text-delta' ? chunk.delta : '')).join('');

export const failureOf = (promise: Promise<unknown>): Promise<any> =>
  promise.then(
    (value) => Promise.reject(new Error(`expected a failure, got ${JSON.stringify(value)}`)),
    (error) => error,
  );

/** Never ends by itself, and says when it was aborted. */
export const untilAborted = (context: any, onAbort = () => {}) =>
  new Promise((_, reject) =>
    context.signal.addEventListener('abort', () => {
      onAbort();
      reject(context.signal.reason);
    }),
  );
