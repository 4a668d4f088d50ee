// Does one job on the built package, once its parent says go. Each line of stdout is a note in JSON.
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { createBeddel, createBeddelHandler, createIdentity } from 'beddel';
import { bank, customer, finishPayroll } from './bank.ts';

const { job, folder, ...settings } = JSON.parse(process.argv[2]!);
const note = (value: object) => writeSync(1, `${JSON.stringify(value)}\n`);

/** Dies when the moment `dieAt` comes for the `count`th time. */
let seen = 0;
function at(moment: string) {
  if (moment === 'paid') note({ paid: true });
  if (moment !== settings.dieAt || ++seen < (settings.count ?? 1)) return;
  process.kill(process.pid, 'SIGKILL');
}

/** Makes the start of each SQL statement a moment, so that the process can die inside a transaction. */
function watchStatements() {
  const { prototype } = process.getBuiltinModule('node:sqlite').StatementSync as any;
  let writing = false;
  for (const method of ['get', 'run']) {
    const original = prototype[method];
    prototype[method] = function (...values: unknown[]) {
      at(writing ? 'within a write' : 'between writes');
      writing = this.sourceSQL.startsWith('BEGIN') || (writing && this.sourceSQL !== 'COMMIT');
      return original.apply(this, values);
    };
  }
}

const options = { ...bank(folder, at), limits: { lease: 60 }, ...settings.options };

const JOBS: Record<string, () => Promise<unknown>> = {
  payroll: () =>
    finishPayroll(createBeddel(options), folder, settings.names, (paid) => note({ doubt: { paid } })),

  run: () =>
    createBeddel(options).run(settings.agent, settings.input, { runId: settings.runId, identity: customer }),

  async approve() {
    const identity = createIdentity({ id: settings.manager, roles: ['manager'] });
    const handler = createBeddelHandler({
      ...options,
      limits: {},
      basePath: '/api',
      identify: () => identity,
    });
    const statuses = [];
    for (const id of settings.ids) {
      const init = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: '{"approved": true}',
      };
      statuses.push((await handler(new Request(`http://localhost/api/approvals/${id}`, init))).status);
    }
    await handler.app.recover();
    return statuses;
  },

  async loaded() {
    const isLoaded = () => (process as any).moduleLoadList.some((name: string) => name.includes('sqlite'));
    process.chdir(folder);
    const app = createBeddel({
      ...options,
      store: undefined,
      scheduler: undefined,
      limits: { rate: { runs: 9, per: '1m' } },
    });
    await app.run('plain', {}, { identity: customer });
    await (await app.respond('plain', {}, { chat: true, chatId: 'c', identity: customer })).text();
    const before = isLoaded();
    await app.run('plain', {}, { runId: 'journaled' });
    return { before, after: isLoaded() };
  },
};

if (settings.dieAt?.includes('write')) watchStatements();
note({ ready: true });
await once(process.stdin.resume(), 'end');
await JOBS[job]!().then(
  (result) => note({ result }),
  ({ code, message }) => note({ error: { code, message } }),
);
