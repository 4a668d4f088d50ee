import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Executor, PublicError } from '@beddel/core-executor';
import { createBeddel, loadYaml, WorkflowExecutor } from '@beddel/workflow-engine';
import { describe, expect, it, vi } from 'vitest';
import {
  agent,
  call,
  chunksOf,
  failureOf,
  folderWith,
  project,
  say,
  step,
  template,
  textOf,
} from '../../test/project.ts';

const sub = (id: string, agentId: string, input?: unknown, more = {}) =>
  step(id, 'call-agent', { agentId, input }, more);

describe('what a run returns', () => {
  const first = template('one', { n: 1 }, { result: 'first' });
  it.each([
    ["the last step's output", agent(first, template('two', { n: 2 })), { n: 2 }],
    [
      'the named results',
      agent(first, template('mid', 0), template('two', { n: 2 }, { result: 'second' })),
      { first: { n: 1 }, second: { n: 2 } },
    ],
    ['`return`', { ...agent(first), return: { n: '$stepResult.first.n' } }, { n: 1 }],
    [
      'nothing of an earlier step if the last is skipped',
      agent(first, template('two', 2, { if: false })),
      {},
    ],
  ])('is %s', async (_, file, expected) => {
    expect(await project({ a: file }).app.run('a')).toEqual(expected);
  });
});

describe('loading', () => {
  it('refuses a broken agent before its first step, and runs the others', async () => {
    const pay = vi.fn();
    const { app } = project(
      {
        broken: agent(call('pay', 'pay'), step('x', 'constructor', {})),
        outer: agent(call('pay', 'pay'), sub('s', 'broken')),
        fine: agent(template('t', 1)),
      },
      { modules: { pay } },
    );
    for (const id of ['broken', 'outer']) {
      await expect(app.run(id)).rejects.toMatchObject({
        code: 'AGENT_INVALID',
        diagnostics: [{ code: 'unknown-step-type' }],
      });
    }
    expect(pay).not.toHaveBeenCalled();
    expect(await app.run('fine')).toEqual({ value: 1 });
  });

  it('answers alike for a path, an unknown agent and an internal one', async () => {
    const { app, folder } = project({
      inner: { internal: true, ...agent(template('t', 1)) },
      'x.binding': 'bindings: []',
    });
    const ids = [
      'nope',
      'inner',
      'INNER',
      'x.binding',
      `../${folder.split('/').at(-1)}/inner`,
      join(folder, 'inner'),
      'a\0b',
      '',
    ];
    for (const id of ids) {
      expect(app.explain(await failureOf(app.respond(id, {})), 't')).toEqual({
        code: 'AGENT_NOT_FOUND',
        message: 'There is no such agent.',
        traceId: 't',
      });
    }
    expect(await app.run('inner')).toEqual({ value: 1 });
    await expect(app.run('iner')).rejects.toThrow('did you mean `inner`?');
  });

  it("picks up a changed, mended or removed file, a sub-agent's too", async () => {
    const { app, write, folder } = project({ a: agent(sub('s', 'b')), b: agent(template('t', 1)) });
    expect(await app.run('a')).toEqual({ value: 1 });
    write('b', 'workflow: [');
    await expect(app.run('a')).rejects.toMatchObject({ code: 'AGENT_INVALID' });
    write('b', agent(template('t', 2)));
    expect(await app.run('a')).toEqual({ value: 2 });
    rmSync(join(folder, 'a.yaml'));
    await expect(app.run('a')).rejects.toMatchObject({ code: 'AGENT_NOT_FOUND' });
  });

  it('reads a file once without `reload`, but finds a name that was registered late', async () => {
    const { app, write, registry } = project({ a: agent(call('c', 'late')) }, { reload: false });
    await expect(app.run('a')).rejects.toMatchObject({ code: 'AGENT_INVALID' });
    registry.register('late', { execute: () => ({ n: 1 }) });
    expect(await app.run('a')).toEqual({ n: 1 });
    write('a', 'broken');
    expect(await app.run('a')).toEqual({ n: 1 });
  });

  it('reads `.yml`, and refuses to choose between two files of one name', async () => {
    const { app, folder } = project({ a: agent(template('t', 1)) });
    for (const id of ['a', 'b'])
      writeFileSync(join(folder, `${id}.yml`), JSON.stringify(agent(template('t', 2))));
    expect(await app.run('b')).toEqual({ value: 2 });
    await expect(app.run('a')).rejects.toThrow('`a.yaml` and `a.yml` are both the agent `a`');
  });

  it('asks again for an executor that could not be made', async () => {
    const executor = vi.fn().mockRejectedValueOnce(new Error('not yet')).mockResolvedValue(new Executor());
    const { app } = project({ a: agent(template('t', 1)) }, { executor });
    await expect(app.run('a')).rejects.toThrow('not yet');
    await Promise.all([app.run('a'), app.run('a')]);
    expect(executor).toHaveBeenCalledTimes(2);
  });

  it('refuses a misspelt limit', () => {
    expect(() => createBeddel({ limits: { itms: 1 } as any })).toThrow('did you mean `items`?');
  });
});

describe('agents that call agents', () => {
  it("passes the caller's input by default, and each call through the ACL", async () => {
    const calls: string[] = [];
    const { app } = project(
      { a: agent(sub('s', 'b')), b: agent(call('c', 'echo', '$input')) },
      { modules: { echo: (input: unknown) => input } },
    );
    const onEvent = (event: any) =>
      event.type === 'call.start' && calls.push(`${event.callerId} > ${event.moduleId} at ${event.path}`);
    expect(await app.run('a', { n: 1 }, { onEvent })).toEqual({ n: 1 });
    expect(calls).toEqual(['null > agent.a at ', 'agent.a > agent.b at s', 'agent.b > echo at s/c']);
  });

  it('leaves a cycle with a way out to the guards', async () => {
    const again = { if: '$input.again' };
    const { app } = project({
      self: agent(sub('s', 'self', undefined, again)),
      a: agent(sub('s', 'b')),
      b: agent(sub('s', 'a', undefined, again)),
    });
    expect(await app.run('a', { again: false })).toEqual({});
    await expect(app.run('a', { again: true })).rejects.toMatchObject({ code: 'CIRCULAR_CALL' });
    await expect(app.run('self', { again: true })).rejects.toMatchObject({ code: 'CALL_FREQUENCY_EXCEEDED' });
  });
});

describe('failures', () => {
  it("blames the caller for the first agent's input, and for no other", async () => {
    const input = { type: 'object', required: ['n'], properties: { n: { type: 'number' } } };
    const { app } = project({
      a: agent(sub('s', 'b', { n: '$input.text' })),
      b: { input, ...agent(template('t', 1)) },
    });
    expect(app.explain(await failureOf(app.run('b', {})), 't')).toMatchObject({
      code: 'INVALID_INPUT',
      message: expect.stringContaining('n'),
    });
    expect(app.explain(await failureOf(app.run('a', { text: 'x' })), 't')).toMatchObject({
      code: 'SCHEMA_VALIDATION_ERROR',
      message: 'A value did not fit its schema.',
    });
  });

  it('lets only a public message out, and logs the rest under the trace id', () => {
    const { app, logs } = project({});
    const hidden = new Error('pg://user:pass@db');
    expect(app.explain(new PublicError('Sold out.'), 't1').message).toBe('Sold out.');
    expect(app.explain(hidden, 't2').message).toBe('Something went wrong on the server.');
    expect(logs).toEqual([[expect.stringContaining('t2'), hidden]]);
  });

  it('refuses a run past the limit, and takes one again when there is room', async () => {
    const gate = Promise.withResolvers<object>();
    const { app } = project(
      { a: agent(call('c', 'wait')) },
      { modules: { wait: () => gate.promise }, limits: { runs: 1 } },
    );
    const first = app.run('a');
    await expect(app.run('a')).rejects.toMatchObject({ code: 'TOO_MANY_RUNS' });
    gate.resolve({});
    await first;
    expect(await app.run('a')).toEqual({});
  });

  it('survives a listener that throws', async () => {
    const { app, logs } = project({ a: agent(template('t', 1)) });
    expect(await app.run('a', {}, { onEvent: () => Promise.reject(new Error('deaf')) })).toEqual({
      value: 1,
    });
    expect(logs.length).toBeGreaterThan(0);
  });
});

it('reports a run as one stream of events', async () => {
  const events: any[] = [];
  const { app } = project({ a: agent(template('no', 1, { if: false }), step('s', 'say', { text: 'hi' })) });
  await app.run('a', {}, { onEvent: (event) => events.push(event) });
  expect(
    events.map((event) =>
      [event.type, event.moduleId ?? event.path ?? event.delta, event.outcome].filter(Boolean).join(' '),
    ),
  ).toEqual([
    'run.start',
    'call.start agent.a',
    'step.start no',
    'step.end no skipped',
    'step.start s',
    'call.start model.say',
    'reply.text hi',
    'call.end model.say ok',
    'step.end s ok',
    'call.end agent.a ok',
    'run.end ok',
  ]);
  expect(new Set(events.map((event) => event.runId + event.traceId)).size).toBe(1);
});

describe('WorkflowExecutor', () => {
  it('runs a loaded file, with its sub-agents from the same folder', async () => {
    const { folder } = folderWith({
      a: 'metadata: { name: A, version: 1.10, owner: desk }\nworkflow:\n  - { id: 1, type: call-agent, config: { agentId: b } }\n',
      b: agent(template('t', 'Hi $input.name')),
    });
    const yaml = await loadYaml(join(folder, 'a.yaml'));
    expect(yaml.metadata).toEqual({ name: 'A', version: '1.10', owner: 'desk' });
    expect(await new WorkflowExecutor(yaml).execute({ name: 'you' })).toEqual({ value: 'Hi you' });
  });

  it('runs an agent built in code, and gives a Response once a step streams', async () => {
    const yaml: any = agent(step('s', 'say', { text: 'one two' }));
    const response = await new WorkflowExecutor(yaml, { steps: [say] }).execute({});
    expect(textOf(await chunksOf(response as Response))).toBe('one two');
  });

  it('names a file that is missing, or is no agent', async () => {
    const { folder } = folderWith({ a: 'worklow: []' });
    await expect(loadYaml(join(folder, 'b.yaml'))).rejects.toThrow('There is no agent file at');
    await expect(loadYaml(join(folder, 'a.yaml'))).rejects.toThrow('did you mean `workflow`?');
  });
});
