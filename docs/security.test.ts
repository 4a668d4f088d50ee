import { join } from 'node:path';
import { createBeddelHandler } from 'beddel';
import { expect, it, vi } from 'vitest';
import { post } from '../packages/beddel/test/project.ts';
import { pageApp } from './test/page-app.ts';

it('shows an agent whose card reaches the module and a script, and no remote caller', async () => {
  const { root } = pageApp('docs/security.md');
  const cards = { get: () => ({ last4: '4242', number: '4000-4242' }), charge: vi.fn(() => ({})) };
  const handler = createBeddelHandler({
    agentsPath: join(root, 'src/agents'),
    bindings: join(root, 'src/cards.binding.yaml'),
    targets: { './cards.ts': cards },
  });
  const answer = await handler(post({ agentId: 'pay' }));
  expect(await answer.json()).toEqual({ paidWith: '4242', number: '***REDACTED***' });
  expect(cards.charge).toHaveBeenCalledWith({ number: '4000-4242', amount: 20 }, expect.anything());
  expect(await handler.app.run('pay')).toEqual({ paidWith: '4242', number: '4000-4242' });
});
