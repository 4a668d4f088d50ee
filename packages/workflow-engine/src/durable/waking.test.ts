import { memoryStore } from '@beddel/workflow-engine/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { customer, durableProject, waiting } from '../../test/durable-project.ts';
import { agent, call, step } from '../../test/project.ts';

/** A store whose answer to one chosen request is held up on its way back. */
function distantStore() {
  const near: any = memoryStore();
  const reached = Promise.withResolvers<void>();
  const arrival = Promise.withResolvers<void>();
  let chosen = (_method: string, _change: any) => false;
  const delayed =
    (method: string) =>
    async (...given: unknown[]) => {
      const answer = await near[method](...given);
      if (chosen(method, given[2])) {
        chosen = () => false;
        reached.resolve();
        await arrival.promise;
      }
      return answer;
    };
  const store = new Proxy(near, {
    get: (_, name: string) => (name === 'commit' || name === 'claim' ? delayed(name) : near[name].bind(near)),
  });
  const holdUp = (test: typeof chosen) => {
    chosen = test;
    return reached.promise;
  };
  return { store, holdUp, deliver: arrival.resolve };
}

function shop(options: object, timeout?: number) {
  const pay = vi.fn(() => ({ paid: true }));
  const work: Promise<unknown>[] = [];
  const { app, ...made } = durableProject(
    { main: agent(call('pay', 'pay')) },
    {
      modules: { pay: { approval: {}, timeout, execute: pay } },
      waitUntil: (promise: Promise<unknown>) => work.push(promise),
      ...options,
    },
  );
  const start = () => waiting(app.run('main', {}, { identity: customer }));
  const approve = async () => {
    const [approval] = await app.approvals.list({ identity: customer });
    await app.approvals.decide(approval!.id, { approved: true }, { identity: customer });
  };
  return { ...made, app, pay, start, approve, idle: () => Promise.all(work) };
}

it('goes on after an answer that comes just as the run is being let go', async () => {
  const { store, holdUp, deliver } = distantStore();
  const { pay, start, approve, idle } = shop({ store });
  const released = holdUp((_, change) => change?.release !== undefined);
  const started = start();
  await released;
  await approve();
  deliver();
  await started;
  await idle();
  expect(pay).toHaveBeenCalledOnce();
});

it('goes on after an answer that comes just as a claim is being refused', async () => {
  const { store, holdUp, deliver } = distantStore();
  const { app, pay, start, approve, idle } = shop({ store });
  const runId = await start();
  const refused = holdUp((method) => method === 'claim');
  const early = app.runs.advance(runId);
  await refused;
  await approve();
  deliver();
  await early;
  await idle();
  expect(pay).toHaveBeenCalledOnce();
});

it("does not count the time that `onApproval` takes against the module's timeout", async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const { pay, start, approve, idle } = shop({ onApproval: () => vi.advanceTimersByTimeAsync(6000) }, 5000);
  await start();
  await approve();
  await idle();
  expect(pay).toHaveBeenCalledOnce();
});

it('lets the run wait, and logs it, when `onApproval` never ends', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const onApproval = () => new Promise(() => vi.advanceTimersByTimeAsync(30_000));
  const { app, logs } = durableProject(
    { main: { durable: true, ...agent(step('ask', 'approval', { message: 'Go on?' })) } },
    { onApproval },
  );
  await waiting(app.run('main'));
  expect(logs).toMatchObject([[expect.stringContaining('will be called again'), { code: 'MODULE_TIMEOUT' }]]);
});

it('closes during a pause between attempts, and the next process makes the next one', async () => {
  const pausing = Promise.withResolvers<void>();
  const execute = vi.fn().mockRejectedValueOnce(new Error('down')).mockResolvedValue({ up: true });
  const { app, restart } = durableProject(
    { main: agent(call('ping', 'ping', {}, { retry: { attempts: 2, backoff: '1h' } })) },
    {
      modules: { ping: { annotations: { readonly: true }, execute } },
      onEvent: ({ type }: any) => type === 'step.retry' && pausing.resolve(),
    },
  );
  const stopped = waiting(app.run('main', {}, { runId: 'r' }));
  await pausing.promise;
  await app.close();
  expect(await restart().run('main', {}, { runId: await stopped })).toEqual({ up: true });
});
