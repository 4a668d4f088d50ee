import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { postgresStore } from '@beddel/store-postgres';
import { createBeddel } from '@beddel/workflow-engine';
import { onTestFinished } from 'vitest';
import { services } from '../../../../scripts/services/services.ts';
import { project } from '../project.ts';
import { BIN, install, startNode, until } from './processes.ts';

export const BASE = '/api/beddel/chat';

export interface Line {
  what: string;
  order: string;
  key?: string;
  pid: number;
  at: number;
}

/** The app in shop/, with a schema and a task queue of its own. With `temporal`, an address, it is a fleet. */
export function openShop({ temporal = '', postgresUrl = services().postgresUrl, options = {} } = {}) {
  const root = project({ 'package.json': '{ "type": "module" }' });
  cpSync(join(import.meta.dirname, 'shop'), root, { recursive: true });
  install(root);
  const world = project({ ledger: '' });
  const name = `shop_${crypto.randomUUID().replaceAll('-', '')}`;
  const settings = {
    world,
    postgresUrl,
    schema: name,
    temporal: temporal ? { address: temporal, taskQueue: name } : undefined,
    options,
  };
  const start = (args: string[], changes = {}, env = {}) =>
    startNode(args, root, { SHOP: JSON.stringify({ ...settings, ...changes }), ...env });

  // It runs nothing and wakes nobody, so a run's progress is the work of the other processes.
  const observer = createBeddel({
    store: postgresStore(services().postgresUrl, { schema: name }),
    scheduler: { dispatch() {} },
  });
  onTestFinished(() => observer.close());

  /** It can write nothing but the ledger. */
  async function web(changes = {}, env = {}) {
    const readOnly = ['--permission', '--allow-fs-read=*', '--allow-addons', `--allow-fs-write=${world}`];
    const node = start([...readOnly, '--no-warnings', 'web.ts'], changes, env);
    const origin = `http://127.0.0.1:${(await node.printed(/port (\d+)\n/))[1]}`;
    const send = async (method: string, path: string, user: string, body?: object) => {
      const headers = { 'content-type': 'application/json', 'x-user': user };
      const response = await fetch(origin + path, { method, headers, body: JSON.stringify(body) });
      return { status: response.status, body: (await response.json()) as any };
    };
    return {
      ...node,
      origin,
      send,
      run: (agentId: string, input: object, user = 'u1') => send('POST', BASE, user, { agentId, ...input }),
      decide: (id: string, approved = true) =>
        send('POST', `${BASE}/approvals/${id}`, 'manager', { approved }),
      cron: async () => (await send('GET', '/cron', '')).body,
      /** Takes the chat client's requests. */
      forward(request: Request) {
        request.headers.set('x-user', 'u1');
        return fetch(origin + new URL(request.url).pathname, request);
      },
    };
  }

  async function worker({ slots = 20, recoverEvery = '2s' } = {}) {
    const node = start([BIN, 'worker', '--slots', `${slots}`, '--recover-every', recoverEvery]);
    await node.printed(/Ready for runs/);
    return node;
  }

  const lines = (what?: string): Line[] =>
    readFileSync(join(world, 'ledger'), 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .filter((line) => what === undefined || line.what === what);

  return {
    name,
    root,
    world,
    observer,
    start,
    web,
    worker,
    lines,
    open: (gate: string) => writeFileSync(join(world, gate), ''),
    approvalOf: (runId: string) =>
      until(async () => (await observer.approvals.list({ all: true })).find((each) => each.runId === runId)),
    reaches: (runId: string, status: string) =>
      until(async () => {
        const run = await observer.runs.get(runId);
        if (run.status !== status && (run.error || run.status === 'done'))
          throw new Error(JSON.stringify(run));
        return run.status === status && run;
      }),
  };
}

export type Shop = ReturnType<typeof openShop>;
export type Web = Awaited<ReturnType<Shop['web']>>;
