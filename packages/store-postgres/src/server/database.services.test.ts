import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { restartPostgres, services } from '../../../../scripts/services/services.ts';
import { newRun } from '../../../workflow-engine/test/runs.ts';
import { failure, newName, newPool, newStore, urlWith } from '../../test/schemas.ts';

/** Stands before the server. `silence` makes its open connections drop replies, as a dead route does. */
async function startProxy() {
  const upstreams = [];
  const proxy = createServer((client) => {
    const upstream = connect(Number(new URL(services().postgresUrl).port), '127.0.0.1');
    client.pipe(upstream).pipe(client);
    for (const socket of [client, upstream]) socket.on('error', () => {});
    upstreams.push(upstream);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const upstream of upstreams) upstream.destroy();
    proxy.close();
  });
  return { port: proxy.address().port, silence: () => upstreams.map((upstream) => upstream.unpipe()) };
}

describe('the connection', () => {
  it.for([
    ['postgresUrl', false],
    ['postgresUrl', true],
    ['pgbouncerUrl', true],
  ])('loses nothing of runs under way when the server restarts (%s, crash: %s)', async ([url, crash]) => {
    const store = newStore(services()[url]);
    await store.run('r');
    let restarted = false;
    const work = async (worker) => {
      const ids = [];
      for (let last = false; !last; ) {
        last = restarted;
        const id = `${worker} ${ids.length}`;
        ids.push(id);
        expect(await store.create(newRun(id, { tickets: [{ id, body: '', inboxes: [] }] }))).toBe('created');
        for (const from of [1, 2, 3])
          expect(await store.commit(id, 1, { from, entries: [`${from}`] })).toBeDefined();
        expect(
          await store.commit(id, 1, { from: 4, entries: [], release: { status: 'waiting' } }),
        ).toBeDefined();
        expect(await store.answer(id, 'yes')).toEqual({ answer: 'yes', first: true });
        expect(await store.claim(id, 60_000)).toMatchObject({ token: 2 });
        expect(
          await store.commit(id, 2, { from: 4, entries: ['4'], release: { status: 'done' } }),
        ).toBeDefined();
      }
      return ids;
    };
    const restart = async () => {
      await sleep(200);
      await restartPostgres({ crash });
      restarted = true;
      return [];
    };
    const ids = (
      await Promise.all([restart(), ...Array.from({ length: 12 }, (_, worker) => work(worker))])
    ).flat();

    for (const id of ids) expect(await store.entries(id, 1)).toEqual(['1', '2', '3', '4']);
    expect((await store.runs({ statuses: ['done'], limit: 1e6 })).items).toHaveLength(ids.length);
  });

  it('is replaced when it falls silent', async () => {
    const { port, silence } = await startProxy();
    const schema = newName();
    await newStore(undefined, { schema }).create(newRun('r', { leaseMs: 0 }));
    const store = newStore(urlWith({ port, search: 'query_timeout=500' }), { schema });
    await store.run('r');
    silence();
    expect(await store.claim('r', 60_000)).toMatchObject({ token: 2 });
  });

  it('gives up on a server that stays away, and works again once it is back', async () => {
    const store = newStore(undefined, { retryFor: '100ms' });
    await store.create(newRun('r'));
    await restartPostgres({
      meanwhile: () => expect(store.run('r')).rejects.toEqual(failure('ECONNREFUSED')),
    });
    expect(await store.run('r')).toMatchObject({ id: 'r' });
  });

  it.for(['postgresUrl', 'pgbouncerUrl'])(
    'does not retry a wrong password on %s, or show it',
    async (url) => {
      const store = newStore(urlWith({ password: 'hunter2' }, services()[url]), { retryFor: '1h' });
      const error = await store.run('r').catch((error) => error);
      expect(error).toEqual(failure('authentication failed'));
      expect(inspect(error, { depth: null, showHidden: true })).not.toContain('hunter2');
    },
  );

  it('shows no password of a URL that cannot be read', async () => {
    const error = await newStore('postgres://app:hunter2@127.0.0.1:port/db')
      .run('r')
      .catch((error) => error);
    expect(error).toEqual(failure('Invalid URL'));
    expect(inspect(error, { depth: null, showHidden: true })).not.toContain('hunter2');
  });

  it('neither ends an idle process when the server goes away, nor keeps it alive', async () => {
    const script = fileURLToPath(new URL('../../test/child.ts', import.meta.url));
    const child = spawn(process.execPath, [script, services().postgresUrl, newName()]);
    onTestFinished(() => void child.kill());
    const exited = once(child, 'exit');
    await once(child.stdout, 'data');
    const output = text(child.stdout);
    await restartPostgres();
    child.stdin.end();
    expect([await output, await exited]).toEqual(['[]\n', [0, null]]);
  });

  it("leaves an app's pool open", async () => {
    const pool = newPool();
    const store = newStore(pool);
    await store.run('r');
    await store.close();
    expect((await pool.query('SELECT 1 AS one')).rows).toEqual([{ one: 1 }]);
  });

  it('finishes the calls under way before it closes', async () => {
    const store = newStore(undefined, { retryFor: 0 });
    const calls = Array.from({ length: 40 }, (_, index) => store.create(newRun(`r${index}`)));
    await store.close();
    expect(await Promise.all(calls)).toEqual(Array(40).fill('created'));
  });
});
