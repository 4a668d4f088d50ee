import { expect, it, onTestFinished, vi } from 'vitest';
import { customer, durableProject, manager, waiting } from '../../test/durable-project.ts';
import { agent, call, step, template } from '../../test/project.ts';

const ask = step('ask', 'approval', { message: 'Go on?' });

/** Starts `main`, and approves all that it asks until it ends. */
async function approvedRun({ app }: any, input: object, meanwhile = () => {}) {
  const runId = await waiting(app.run('main', input, { identity: customer }));
  meanwhile();
  for (const { id } of await app.approvals.list({ identity: customer }))
    await app.approvals.decide(id, { approved: true }, { identity: customer });
  return app.run('main', {}, { runId });
}

it.each([
  ['a module', call('edit', 'largest', { of: '$input.amounts' })],
  ['a primitive, through its config,', step('edit', 'config', { of: '$input.amounts' })],
  ['a primitive, through its context,', step('edit', 'context', {})],
])('pays each item once, although %s sorts the list in place', async (_, edit) => {
  const paid: number[] = [];
  const largest = ({ of }: any) => ({ largest: of.sort().at(-1) });
  const payAll = step('all', 'foreach', {
    items: '$input.amounts',
    concurrency: 1,
    steps: [{ ...ask, if: '${{ index == 1 }}' }, call('pay', 'pay', { amount: '$item' })],
  });
  const made = durableProject(
    { main: agent(edit, payAll) },
    {
      modules: { largest, pay: ({ amount }: any) => ({ count: paid.push(amount) }) },
      primitives: {
        config: largest,
        context: (_: unknown, { input }: any) => largest({ of: input.amounts }),
      },
    },
  );
  await approvedRun(made, { amounts: [3, 1, 2] });
  expect(paid).toEqual([3, 1, 2]);
});

it('reads its input alike before and after a wait', async () => {
  const seen: unknown[] = [];
  const main = agent(call('before', 'see', '$input'), ask, call('after', 'see', '$input'));
  const made = durableProject({ main }, { modules: { see: (input: unknown) => ({ n: seen.push(input) }) } });
  await approvedRun(made, { link: new URL('https://shop.test/'), at: new Date(0) });
  const input = { link: 'https://shop.test/', at: new Date(0) };
  expect(seen).toEqual([input, input]);
});

it('keeps to the branches that it took, when a variable changes while it waits', async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('GATEWAY', 'old');
  const used: string[] = [];
  const pay = (id: string, via: string) =>
    call(id, 'pay', { via }, { if: `\${{ env.GATEWAY == '${via}' }}` });
  const made = durableProject(
    { main: agent(pay('a', 'old'), pay('b', 'new'), ask, pay('c', 'old'), pay('d', 'new')) },
    {
      env: ['GATEWAY'],
      modules: { pay: (_: unknown, context: any) => ({ n: used.push(context.idempotencyKey) }) },
    },
  );
  await approvedRun(made, {}, () => vi.stubEnv('GATEWAY', 'new'));
  expect(used.map((key) => key.at(-1))).toEqual(['a', 'd']);
});

it('shows a manager the value that a sub-agent sealed just before it asked', async () => {
  const { app } = durableProject({
    main: agent(step('sub', 'call-agent', { agentId: 'sub' })),
    sub: {
      input: { type: 'object', properties: { card: { type: 'string', 'x-sensitive': true } } },
      workflow: [step('ask', 'approval', { message: 'Charge $input.card?', roles: ['manager'] })],
    },
  });
  await waiting(app.run('main', { card: '4111' }, { identity: customer }));
  expect(await app.approvals.list({ identity: manager })).toMatchObject([{ message: 'Charge 4111?' }]);
});

it('takes a plain object for the identity that it describes', async () => {
  const { app } = durableProject({
    main: agent(step('ask', 'approval', { message: 'Go on?', roles: ['manager'] })),
    who: agent(template('who', { type: '$identity.type', roles: '$identity.roles' })),
  });
  const as = (identity: any) => ({ identity });
  expect(await app.run('who', {}, as({ id: 'u1' }))).toEqual({ type: 'user', roles: [] });
  const runId = await waiting(app.run('main', {}, as({ id: 'u1' })));
  expect(await app.runs.get(runId, as(customer))).toMatchObject({ status: 'waiting' });

  const [approval] = await app.approvals.list(as({ id: 'm1', roles: ['manager'] }));
  const approve = (identity: object) => app.approvals.decide(approval!.id, { approved: true }, as(identity));
  await expect(approve({ id: 'u2' })).rejects.toMatchObject({ code: 'APPROVAL_NOT_FOUND' });
  await expect(approve({ id: 'u2', roles: 'ex-manager' })).rejects.toThrow('roles must be a list');
});
