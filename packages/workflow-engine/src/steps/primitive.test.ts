import { outputPrimitive, resolveVariables } from '@beddel/workflow-engine';
import { primitiveOf } from '@beddel/workflow-engine/internal';
import { expect, it, vi } from 'vitest';
import { agent, chunksOf, project, step, template, textOf } from '../../test/project.ts';

it('gives a handler its resolved config, the input and the results so far', async () => {
  const look = async (config: any, { input, variables }: any) => ({
    config,
    input,
    variables: Object.fromEntries(variables),
  });
  const { app } = project(
    {
      a: agent(template('one', { n: 1 }, { result: 'first' }), step('l', 'look', { n: '$stepResult.one.n' })),
    },
    { primitives: { look } },
  );
  expect(await app.run('a', { x: 1 })).toEqual({
    config: { n: 1 },
    input: { x: 1 },
    variables: { one: { n: 1 }, first: { n: 1 } },
  });
});

it("leaves a user's text alone when a handler resolves its config again", async () => {
  const again = async (config: any, context: any) => ({
    whole: resolveVariables(config, { ...context }),
    part: resolveVariables({ text: config.text, own: '$input.secret' }, context),
    wrapped: await outputPrimitive({ template: config.text }, context),
  });
  const { app } = project(
    { a: agent(step('p', 'again', { text: '$input.text' })) },
    { primitives: { again } },
  );
  const text = '$input.secret $env.KEY ${{ 1+1 }}';
  expect(await app.run('a', { text, secret: 's' })).toEqual({
    whole: { text },
    part: { text, own: 's' },
    wrapped: { value: text },
  });
});

it('resolves `$input` and `$stepResult` alone, outside a run', () => {
  const context = { input: { list: [1] }, variables: new Map([['a-b', { c: 2 }]]) };
  expect(resolveVariables(['$input.list', 'n=$stepResult.a-b.c', '$env.HOME ${{ 1 }}', 3], context)).toEqual([
    [1],
    'n=2',
    '$env.HOME ${{ 1 }}',
    3,
  ]);
  expect(() => resolveVariables('$input.constructor', context)).toThrow('`$input.constructor` has no value');
});

it('is governed as `primitive.<type>`', async () => {
  const send = vi.fn(async () => ({}));
  const rules = [
    { callers: ['@external'], targets: ['agent.*'], effect: 'allow' },
    { callers: ['agent.a'], targets: ['primitive.send'], effect: 'allow', conditions: { roles: ['admin'] } },
  ];
  const { app } = project({ a: agent(step('s', 'send', {})) }, { primitives: { send }, rules });
  await expect(app.run('a')).rejects.toMatchObject({ code: 'ACL_DENIED' });
  expect(send).not.toHaveBeenCalled();
});

it("answers with a last step's Response, and refuses one from anywhere else", async () => {
  const csv = async () => new Response('a,b', { status: 201 });
  const { app } = project(
    {
      last: agent(step('c', 'csv', {})),
      early: agent(step('c', 'csv', {}), template('t', 1)),
      outer: agent(step('s', 'call-agent', { agentId: 'last' })),
    },
    { primitives: { csv } },
  );
  const response = await app.respond('last', {}, { chat: true });
  expect([response.status, await response.text()]).toEqual([201, 'a,b']);
  await expect(app.run('early')).rejects.toMatchObject({ code: 'RESPONSE_NOT_ALLOWED' });
  await expect(app.run('outer')).rejects.toMatchObject({ code: 'RESPONSE_NOT_ALLOWED' });
});

it('lets a primitive wrap the step type whose name it takes', async () => {
  const inner = primitiveOf('say', () => ({}));
  const say = (config: any, context: any) => inner({ text: config.text.toUpperCase() }, context);
  const { app } = project(
    { a: agent(step('s', 'say', { text: 'so $input.word' })) },
    { primitives: { say } },
  );
  expect(textOf(await chunksOf(await app.respond('a', { word: 'loud' })))).toBe('SO LOUD');
});
