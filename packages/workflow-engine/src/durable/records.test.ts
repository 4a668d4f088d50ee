import { expect, it, vi } from 'vitest';
import { durableProject } from '../../test/durable-project.ts';
import { agent, call } from '../../test/project.ts';
import { movableClock } from '../../test/stores.ts';

it('says to the millisecond when each call started', async () => {
  const times = [
    '2030-01-31T23:59:59.000Z',
    '2030-01-31T23:59:59.007Z',
    '2030-01-31T23:59:59.999Z',
    '2030-02-01T00:00:00.040Z',
  ];
  const clock = [...times, times.at(-1)];
  const tick = () => {
    vi.setSystemTime(clock.shift()!);
    return {};
  };
  movableClock();
  tick();
  const main = { durable: true, ...agent(...times.map((_, at) => call(`c${at}`, 'tick'))) };
  const { app } = durableProject({ main }, { modules: { tick } });
  await app.run('main', {}, { runId: 'r' });
  expect((await app.runs.records('r')).map(({ startedAt }) => startedAt)).toEqual(times);
});
