import type { RunStore } from '@beddel/workflow-engine';
import { memoryStore } from '@beddel/workflow-engine/testing';
import { describe, expect, it } from 'vitest';
import { customer, durableProject } from '../../test/durable-project.ts';
import { call, chunksOf, step, template } from '../../test/project.ts';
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

/** A finished run of `count` calls that each give `size` characters, and the size of each later read of it. */
async function finished(count: number, size: number, input: object = {}, ignoresLimit = false) {
  const inner = memoryStore();
  const reads: number[] = [];
  const noted = <T>(found: T) => {
    reads.push(JSON.stringify(found).length);
    return found;
  };
  const entries: RunStore['entries'] = async (runId, from, limit) =>
    noted(await inner.entries(runId, from, ignoresLimit ? undefined : limit));
  const tickets: RunStore['tickets'] = async (...query) => noted(await inner.tickets(...query));
  const pair = (at: number) => [
    call(`get${at}`, 'docs.get', {}),
    step(`tell${at}`, 'say', { text: 'Read.' }),
  ];
  const main = {
    input: { type: 'object', properties: { note: {}, key: { type: 'string', 'x-sensitive': true } } },
    workflow: Array.from({ length: count }, (_, at) => pair(at)).flat(),
  };
  const modules = {
    'docs.get': { execute: () => ({ text: 'x'.repeat(size) }), annotations: { readonly: true } },
  };
  const { app } = durableProject({ main }, { store: changed(inner, { entries, tickets }), modules });
  await app.run('main', input, RUN);
  reads.length = 0;
  const resume = async () => chunksOf((await app.streams.resume('c', RUN)) as Response);
  return { app, reads, resume };
}

describe('a journal', () => {
  it('is read a few megabytes at a time for its records and its stream', async () => {
    const { app, reads, resume } = await finished(400, 50_000);
    expect(await app.runs.records('r')).toHaveLength(800);
    expect((await resume()).filter(({ type }) => type === 'text-end')).toHaveLength(400);
    expect(Math.max(...reads)).toBeLessThan(5_000_000);
  });

  it.each([31, 32, 33, 100])(
    'of %i pairs of calls is read whole from a store that passes over the limit',
    async (count) => {
      const { app } = await finished(count, 1, {}, true);
      expect(await app.runs.records('r')).toHaveLength(2 * count);
    },
  );

  it("is resumed without the finished run's input and sealed values", async () => {
    const large = 'x'.repeat(100_000);
    const { reads, resume } = await finished(1, 1, { note: large, key: large });
    expect((await resume()).at(-1).type).toBe('finish');
    expect(Math.max(...reads)).toBeLessThan(2000);
  });
});
