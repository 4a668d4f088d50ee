import { createBeddel } from '@beddel/workflow-engine';
import { memoryStore } from '@beddel/workflow-engine/testing';
import { expect, it, vi } from 'vitest';
import { customer, manager } from '../../test/durable-project.ts';
import { generateWaitingAgents, waitingModules } from '../../test/generate-waits.ts';
import { project } from '../../test/project.ts';
import { randomFrom } from '../../test/random.ts';
import { changed, movableClock } from '../../test/stores.ts';

const MOST_WAKES = 150;

/**
 * Plays the people and the time around a generated run, on up to three instances, and gives all that anyone could
 * see after each wake. Each wake replays the whole `journal`, begins at a `checkpoint`, or may go on from `memory`.
 */
async function play(seed: number, from: 'journal' | 'checkpoint' | 'memory') {
  const random = randomFrom(seed);
  const pass = movableClock();
  vi.setSystemTime(0);
  const calls: string[] = [];
  const heard: string[] = [];
  const shared = memoryStore();
  let shortWakes = 0;
  const ticketsSince = (runId: string, token: number) => ++shortWakes && shared.ticketsSince!(runId, token);
  let down = false;
  const commit = (runId: string, token: number, change: any) => {
    if (down) throw new Error('the process is gone');
    return shared.commit(runId, token, change);
  };
  const shortcuts =
    from === 'journal' ? { checkpoint: undefined, ticketsSince: undefined } : { ticketsSince };
  const agents = generateWaitingAgents(random);
  const inThread = seed % 3 === 0;
  if (inThread) Object.assign(agents.main!, { memory: true });
  const { settings, logs } = project(agents, {
    modules: waitingModules(calls, () => (down = true)),
    store: changed(shared, { commit, ...shortcuts }),
    scheduler: {},
    reload: false,
    limits: from === 'checkpoint' ? { warmBytes: 1 } : {},
    onApproval: ({ message }: any) => heard.push(message),
  });
  const instances = Array.from({ length: random.int(1, 3) }, () => createBeddel(settings));
  const desk = createBeddel({ ...settings, scheduler: { dispatch() {} } });
  const ballast = 'x'.repeat(random.pick([17_000, 200_000]));
  const input = { n: random.int(1, 3), seen: 0, ballast, messages: 'Go.' };

  const asked = { runId: 'r', identity: customer, ...(inThread && { chatId: 'c' }) };
  await instances[0]!.run('main', input, asked).catch((error) => {
    if (error.diagnostics) throw error;
  });
  const views: unknown[] = [];
  while (views.length < MOST_WAKES) {
    if (down) pass(31_000);
    down = false;
    const progress = await random
      .pick(instances)
      .runs.advance('r')
      .catch((error) => {
        if (!down) throw error;
      });
    if (!progress) continue;
    const { dueIn, ended } = progress;
    const { status, result, error, inDoubt = [] } = await desk.runs.get('r');
    const paths = new Map((await desk.runs.records('r')).map(({ approvalId, path }) => [approvalId, path]));
    const open = (await desk.approvals.list({ all: true }))
      .map(({ id, roles }) => ({ id, roles, path: paths.get(id)! }))
      .sort((a, b) => a.path.localeCompare(b.path));
    const doubts = inDoubt.map(({ path }) => path).sort();
    const news = { calls: calls.splice(0).sort(), heard: heard.splice(0).sort() };
    const thread = inThread ? await desk.threads.get('c', { identity: customer }) : undefined;
    const ofRun = await desk.approvals.list({ all: true, runId: 'r' });
    expect(ofRun).toEqual(await desk.approvals.list({ all: true }));
    views.push({
      parts: thread?.messages[1]?.parts
        .map(({ type, state, data }: any) => `${type} ${state ?? data?.state}`)
        .sort(),
      status,
      result,
      code: error?.code,
      dueIn,
      doubts,
      open: open.map(({ path }) => path),
      ...news,
    });
    if (ended) break;
    const [doubt] = doubts;
    if (doubt && (dueIn === undefined || random.int(0, 2) === 0))
      await desk.runs.resolve('r', { path: doubt, ...random.pick([{ retry: true }, { result: { n: 1 } }]) });
    else if (open.length === 0 || random.int(0, 4) === 0) pass(dueIn!);
    else {
      const { id, roles } = random.pick(open);
      const identity = roles.length > 0 ? manager : customer;
      await desk.approvals.decide(id, { approved: random.int(0, 7) > 0 }, { identity });
    }
    pass(random.int(1, 99));
  }
  const chunks = (await shared.entries('r', 0)).flatMap((entry) => JSON.parse(entry).chunks ?? []);
  const message = chunks.map(({ type, delta, data }) => `${type} ${delta ?? data?.state}`).sort();
  return { seen: { views, message, logs: logs.length }, shortWakes };
}

it.each([1, 2, 3])(
  'goes on from a checkpoint or from memory as a whole replay would (part %i)',
  async (part) => {
    const shortWakes = { checkpoint: 0, memory: 0 };
    for (let seed = part * 100; seed < part * 100 + 20; seed++) {
      const whole = await play(seed, 'journal');
      for (const from of ['checkpoint', 'memory'] as const) {
        const short = await play(seed, from);
        expect(short.seen, `seed ${seed}, from ${from}`).toEqual(whole.seen);
        shortWakes[from] += short.shortWakes;
      }
    }
    expect(Math.min(shortWakes.checkpoint, shortWakes.memory)).toBeGreaterThan(50);
  },
);
