import { type Beddel, createBeddel, type RunStore } from '@beddel/workflow-engine';
import { expect } from 'vitest';
import { generateAgents, generatedModules } from './generate.ts';
import { project } from './project.ts';
import { randomFrom } from './random.ts';
import { changed, type Fault, faulty } from './stores.ts';

const MAX_WRITES = 60;
const WAITS = [
  (id: string) => ({ type: 'approval', config: { message: `Go on past ${id}?` } }),
  () => ({ type: 'sleep', config: { for: 1 } }),
];

/**
 * For each seed, runs a generated agent once for every write that it makes and every way in which that
 * write can fail. A second instance then finishes the run, and result and effects must be those of the
 * plain model of the language.
 */
export async function simulateCrashes(makeStore: () => RunStore, seeds: readonly number[]) {
  let crashes = 0;
  for (const seed of seeds) {
    const { agents, expected, effects: expectedEffects, ...made } = generateAgents(randomFrom(seed), WAITS);
    // A large run stays in memory between its wakes.
    const input = { ...made.input, ballast: 'x'.repeat(seed % 2 === 0 ? 20_000 : 0) };
    const effects: string[] = [];
    const keys = new Set<string>();
    const modules = generatedModules(effects);
    const { execute } = modules.effect;
    const effect = {
      ...modules.effect,
      execute: (given: any, context: any) => keys.add(context.idempotencyKey) && execute(given),
    };
    const { settings } = project(agents, { modules: { ...modules, effect }, scheduler: {}, reload: false });
    const store = makeStore();

    const play = async (fault?: Fault) => {
      effects.length = 0;
      const runId = crypto.randomUUID();
      const first = faulty(store, fault);
      // The first instance's lease runs out at once, so that the second need not wait for it.
      const instance = (own: RunStore, lease: number) =>
        createBeddel({ ...settings, store: own, limits: { lease } });
      const doomed = instance(withoutLease(first.store), 60_000);
      await finish(doomed, runId, input, keys).catch(() => {});
      await doomed.close().catch(() => {});
      const where = `seed ${seed}, ${JSON.stringify(fault)}`;
      expect(await finish(instance(store, 60_000), runId, input, keys), where).toEqual(expected);
      expect(effects.toSorted(), where).toEqual(expectedEffects);
      return first.state.writes;
    };

    const writes = Math.min(await play(), MAX_WRITES);
    for (let at = 1; at <= writes; at++) {
      for (const lands of [false, true]) for (const fatal of [true, false]) await play({ at, lands, fatal });
      crashes += 4;
    }
    await store.close();
  }
  expect(crashes).toBeGreaterThan(seeds.length * 8);
}

function withoutLease(store: RunStore): RunStore {
  return changed(store, {
    create: (run: any) => store.create({ ...run, leaseMs: 0 }),
    claim: (runId: string) => store.claim(runId, 0),
    close: () => {},
  });
}

/** Plays the people around a run: they approve all, and settle a doubt by looking at what really happened. */
async function finish(app: Beddel, runId: string, input: object, happened: ReadonlySet<string>) {
  for (;;) {
    try {
      return await app.run('main', input, { runId });
    } catch (error: any) {
      if (error.code !== 'RUN_WAITING') throw error;
    }
    for (const { path, input: given } of (await app.runs.get(runId)).inDoubt ?? []) {
      const done = happened.has(`${runId}:${path}`);
      await app.runs.resolve(
        runId,
        done ? { path, result: { n: (given as any).n + 1 } } : { path, retry: true },
      );
    }
    for (const { id, runId: owner } of await app.approvals.list()) {
      if (owner === runId) await app.approvals.decide(id, { approved: true });
    }
    await new Promise(setImmediate);
  }
}
