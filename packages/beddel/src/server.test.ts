import { expect, it, vi } from 'vitest';
import { agent, post, project } from '../test/project.ts';

const loaded = vi.hoisted(() => vi.fn());
vi.mock('@sinclair/typebox', (original) => {
  loaded();
  return original();
});

it('answers a request without loading TypeBox, which only the main entry needs', async () => {
  const { createBeddelHandler } = await import('beddel/server');
  const agentsPath = project({
    'a.yaml': agent('[{ id: a, type: output-generator, config: { template: ok } }]'),
  });
  expect((await createBeddelHandler({ agentsPath, modules: [] })(post({ agentId: 'a' }))).status).toBe(200);
  expect(loaded).not.toHaveBeenCalled();

  await import('beddel');
  expect(loaded).toHaveBeenCalledOnce();
});
