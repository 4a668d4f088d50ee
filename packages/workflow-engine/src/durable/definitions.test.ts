import { memoryStore } from '@beddel/workflow-engine/testing';
import { describe, expect, it } from 'vitest';
import { durableProject, waiting } from '../../test/durable-project.ts';
import { agent, step } from '../../test/project.ts';
import { changed, movableClock } from '../../test/stores.ts';

const sleeper = agent(step('first', 'sleep', { for: '1h' }), step('second', 'sleep', { for: '1h' }));

describe("a stored run's definition", () => {
  it.each([
    ['for all the runs that wake together', 1, 20],
    ['however many agents have runs', 150, 1],
  ])('is read once %s', async (_, agents, runsOfEach) => {
    const pass = movableClock();
    const inner = memoryStore();
    let reads = 0;
    async function definition(id: string) {
      reads++;
      await new Promise(setImmediate);
      return inner.definition(id);
    }
    const ids = Array.from({ length: agents }, (_, at) => `a${at}`);
    const files = Object.fromEntries(ids.map((id) => [id, sleeper]));
    const { app } = durableProject(files, { store: changed(inner, { definition }) });
    for (const id of ids) for (let run = 0; run < runsOfEach; run++) await waiting(app.run(id));
    for (let wake = 0; wake < 2; wake++) {
      pass(3_600_000);
      expect((await app.recover()).continued).toBe(agents * runsOfEach);
    }
    expect(reads).toBe(agents);
  });

  it('is read again after a read that failed', async () => {
    const pass = movableClock();
    const inner = memoryStore();
    let reads = 0;
    async function definition(id: string) {
      if (++reads === 1) throw new Error('the store is down');
      return inner.definition(id);
    }
    const { app } = durableProject({ sleeper }, { store: changed(inner, { definition }) });
    const runId = await waiting(app.run('sleeper'));
    for (let wake = 0; wake < 3; wake++) {
      pass(3_600_000);
      await app.recover();
    }
    expect([(await app.runs.get(runId)).status, reads]).toEqual(['done', 2]);
  });
});
