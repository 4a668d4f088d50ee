import { memoryStore } from '@beddel/workflow-engine/testing';
import { describe, expect, it } from 'vitest';
import { customer, durableProject } from '../../test/durable-project.ts';
import { template } from '../../test/project.ts';
import { changed } from '../../test/stores.ts';

const RUN = { identity: customer, runId: 'r', chatId: 'c' };

describe("a run's result", () => {
  it.each<[string, number, (app: any) => Promise<unknown>]>([
    ['runs.records', 0, (app) => app.runs.records('r')],
    ['runs.advance', 0, (app) => app.runs.advance('r')],
    ['runs.resolve', 0, (app) => expect(app.runs.resolve('r', { path: 'a', retry: true })).rejects.toThrow()],
    ['runs.cancel', 1, (app) => app.runs.cancel('r')],
    ['remote.outcome', 1, (app) => app.remote.outcome('r', { identity: customer })],
    ['run', 1, (app) => app.run('main', {}, RUN)],
  ])('is fetched by %s %i times', async (_, expected, act) => {
    const inner = memoryStore();
    let fetched = 0;
    async function run(runId: string, { brief = false } = {}) {
      const found = await inner.run(runId);
      if (!brief) fetched++;
      return found && brief ? { ...found, outcome: undefined } : found;
    }
    const main = { workflow: [template('a', { n: 1 })] };
    const { app } = durableProject({ main }, { store: changed(inner, { run }) });
    await app.run('main', {}, RUN);
    fetched = 0;
    await act(app);
    expect(fetched).toBe(expected);
  });
});
