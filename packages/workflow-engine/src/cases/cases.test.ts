import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACL, createIdentity, Executor, PublicError } from '@beddel/core-executor';
import { createBeddel } from '@beddel/workflow-engine';
import { CasePlayer, recordCase } from '@beddel/workflow-engine/cases';
import { parseYaml } from '@beddel/yaml-source';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { durableProject, waiting } from '../../test/durable-project.ts';
import { generateAgents, generatedModules } from '../../test/generate.ts';
import { agent, call, failureOf, step, template, untilAborted } from '../../test/project.ts';
import { randomFrom } from '../../test/random.ts';

const safe = (execute: (...args: any[]) => unknown, more = {}) => ({
  annotations: { readonly: true },
  execute,
  ...more,
});
const delay = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** An app whose agent `main` is recorded into its own folder, with someone at hand who decides its approvals. */
function studio(agents: Record<string, string | object>, options: any = {}) {
  const made = durableProject(agents, options);
  const file = join(made.folder, 'main.case.yaml');
  const text = () => readFileSync(file, 'utf8');
  async function record(input: unknown = {}, { approved = true, ...runOptions }: any = {}) {
    const runId = runOptions.runId ?? crypto.randomUUID();
    const app = createBeddel(made.settings);
    while (
      (await app.run('main', input, { ...runOptions, runId }).catch((error) => error))?.code === 'RUN_WAITING'
    ) {
      for (const { id } of await app.approvals.list()) await app.approvals.decide(id, { approved });
      await new Promise(setImmediate);
    }
    await recordCase(file, runId, made.settings);
    return parseYaml(text(), { file }).value as any;
  }
  const replay = (changes = {}, update = false) =>
    new CasePlayer({ ...made.settings, ...changes }).replay(file, { update });
  const titles = async (changes = {}) => (await replay(changes)).differences.map(({ title }) => title);
  return { ...made, file, text, record, replay, titles };
}

it('records every generated agent the same way twice, and replays it with no effect', async () => {
  const extras = [
    (id: string) => ({ type: 'approval', config: { message: `Go on past ${id}?` } }),
    () => ({ type: 'sleep', config: { for: 1 } }),
    () => ({ type: 'module', config: { id: 'slow', input: { run: '$run.id' } } }),
  ];
  let calls = 0;
  for (let seed = 1; seed <= 80; seed++) {
    const { agents, input, expected, effects: expectedEffects } = generateAgents(randomFrom(seed), extras);
    const effects: string[] = [];
    const slow = safe((given) => delay(Math.random() * 2).then(() => given));
    const { record, replay, text } = studio(agents, { modules: { ...generatedModules(effects), slow } });
    const recorded = await record(input);
    const first = text();
    await record(input);
    expect(text(), `seed ${seed}`).toBe(first);
    expect(recorded.result, `seed ${seed}`).toEqual(expected);
    const noted = recorded.calls.filter((each: any) => each.call === 'effect');
    expect(noted.map(({ input }: any) => `${input.tag}=${input.n}`).sort()).toEqual(expectedEffects);

    effects.length = 0;
    expect(await replay(), `seed ${seed}`).toMatchObject({ status: 'passed', differences: [] });
    expect(effects).toEqual([]);
    calls += recorded.calls.length;
  }
  expect(calls).toBeGreaterThan(300);
});

describe('a changed agent', () => {
  const modules = { double: safe(({ n }) => ({ n: n * 2 })), halve: safe(({ n }) => ({ n: n / 2 })) };
  const main = agent(call('a', 'double', { n: '$input.n' }), template('b', { got: '$stepResult.a.n' }));

  it('shows each part that differs, until an update accepts it', async () => {
    const { record, replay, write, text } = studio({ main }, { modules });
    await record({ n: 2 });
    write('main', agent(call('a', 'double', { n: 7 }), template('b', { has: '$stepResult.a.n' })));
    const before = text();
    expect(await replay()).toMatchObject({
      status: 'changed',
      differences: [
        { title: 'the call of `double` at `a` has changed', replayed: expect.stringContaining(': 7 }') },
        {
          title: 'the result has changed',
          recorded: 'result: { got: 4 }\n',
          replayed: 'result: { has: 4 }\n',
        },
      ],
    });
    expect(text()).toBe(before);
    expect((await replay({}, true)).status).toBe('updated');
    expect((await replay()).status).toBe('passed');
  });

  it('misses a call that is no longer made', async () => {
    const { record, titles, write } = studio({ main }, { modules });
    await record({ n: 2 });
    write('main', agent(template('b', { got: 4 })));
    expect(await titles()).toEqual(['the call of `double` at `a` no longer happens']);
  });

  it.each([
    ['nothing was recorded there', call('c', 'double', { n: 1 }, { onError: 'continue' })],
    ['`double` was recorded there', call('a', 'halve', { n: 1 })],
    ['no decision was recorded', step('a', 'approval', { message: 'Sure?' })],
  ])('is stale, and no update helps, where %s', async (why, changed) => {
    const { record, replay, write, text } = studio({ main }, { modules });
    await record({ n: 2 });
    const before = text();
    write('main', agent(changed));
    expect(await replay({}, true)).toMatchObject({
      status: 'stale',
      differences: [{ title: expect.stringContaining(why), unanswered: true }],
    });
    expect(text()).toBe(before);
  });

  it("meets today's ACL, schemas and approvals", async () => {
    const { record, replay, titles, registry } = studio({ main }, { modules });
    await record({ n: 2 });
    const acl = new ACL(
      [{ callers: ['*'], targets: ['double'], effect: 'deny', conditions: { $not: { roles: ['x'] } } }],
      'allow',
    );
    const denied = { executor: new Executor({ registry, acl }) };
    expect((await replay(denied)).differences[0]?.replayed).toContain('ACL_DENIED');

    const replace = (more: object) => {
      registry.unregister('double');
      registry.register('double', { ...modules.double, ...more });
    };
    replace({ inputSchema: { type: 'object', properties: { n: { type: 'number', minimum: 5 } } } });
    expect((await replay()).differences[0]?.replayed).toContain('SCHEMA_VALIDATION_ERROR');
    replace({ approval: true });
    expect(await titles()).toEqual([expect.stringContaining('it needs an approval now')]);

    expect((await record({ n: 2 }, { approved: false })).error.code).toBe('APPROVAL_DENIED');
    expect(await titles()).toEqual([]);
    replace({});
    expect(await titles()).toEqual([expect.stringContaining('needs no approval now')]);
  });

  it('is recorded as it was when the run began', async () => {
    const { app, write, file, settings, titles } = studio({ main }, { modules });
    await app.run('main', { n: 2 }, { runId: 'early' });
    write('main', agent(call('a', 'double', { n: '$input.n' })));
    await recordCase(file, 'early', settings);
    expect(await titles()).toEqual(['the result has changed']);
  });
});

describe('failures and time', () => {
  it('replays retries and sleeps without waiting', async () => {
    let tries = 0;
    const flaky = safe(() => (++tries < 3 ? Promise.reject(new Error('pg://user:pass@db')) : { tries }));
    const main = (wait: unknown) =>
      agent(
        call('a', 'flaky', {}, { retry: { attempts: 3, backoff: wait } }),
        step('nap', 'sleep', { for: wait }),
      );
    const { record, replay, write, text } = studio({ main: main(1) }, { modules: { flaky } });
    expect((await record()).calls.map(({ at }: any) => at)).toEqual(['a', 'a#2', 'a#3', 'nap']);
    expect(text()).not.toContain('pg://');
    write('main', main('1h'));
    expect((await replay()).status).toBe('passed');
  });

  it('does not repeat an attempt that had streamed', async () => {
    const main = agent(step('a', 'say', { text: 'half of it', fail: true }, { retry: { attempts: 2 } }));
    const { record, titles } = studio({ main });
    expect(await record()).toMatchObject({ streamed: ['a'], calls: [{ at: 'a' }] });
    expect(await titles()).toEqual([]);
  });

  it('keeps what a branch did before another failed, and marks the call that was cut off', async () => {
    const modules = {
      fail: () =>
        delay(30).then(() => Promise.reject(new PublicError('Out of stock.', { code: 'SOLD_OUT' }))),
      pay: () => ({ paid: true }),
      hang: (_: unknown, context: unknown) => untilAborted(context),
    };
    const steps = [
      call('stock', 'fail'),
      step('rest', 'loop', { max: 1, steps: [call('pay', 'pay'), call('mail', 'hang')] }),
    ];
    const { record, titles } = studio({ main: agent(step('all', 'parallel', { steps })) }, { modules });
    expect(await record()).toMatchObject({
      calls: [
        { error: { message: 'Out of stock.' } },
        { output: { paid: true } },
        { call: 'hang', aborted: true },
      ],
      error: { code: 'SOLD_OUT' },
    });
    expect(await titles()).toEqual([]);
  });

  it('ends a long foreach at the same item every time', async () => {
    const check = { assert: { that: '${{ item != 1100 }}' } };
    const main = agent(
      step('each', 'foreach', { items: '$input.items', steps: [call('one', 'echo', { n: '$item' }, check)] }),
    );
    const { record, titles } = studio({ main }, { modules: { echo: safe((given) => given) } });
    const { error } = await record({ items: Array.from({ length: 1200 }, (_, index) => index) });
    expect(error.code).toBe('ASSERTION_FAILED');
    for (let round = 0; round < 3; round++) expect(await titles()).toEqual([]);
  });

  it.each([
    [
      'step',
      agent(step('a', 'loop', { max: 1, steps: [call('b', 'hang')] }, { timeout: 20, onError: 'continue' })),
    ],
    ['sub-agent', agent(step('a', 'call-agent', { agentId: 'hasty' }, { onError: 'continue' }))],
    ['run', { timeout: 20, ...agent(call('b', 'hang')) }],
  ])("lets the timeout of a %s pass where it did, whatever today's length", async (kind, main) => {
    const hasty = { timeout: 20, ...agent(call('b', 'hang')) };
    const hang = safe((_input, context) => untilAborted(context));
    const { record, titles, write } = studio({ main, hasty }, { modules: { hang } });
    expect((await record()).timedOut).toHaveLength(1);
    for (const [id, each] of Object.entries({ main, hasty }))
      write(id, JSON.stringify(each).replace(':20', ':"1h"'));
    // A run's own error quotes the length.
    expect(await titles()).toEqual(kind === 'run' ? ['the result has changed'] : []);
  });

  it('refuses a run that has not ended, or was cancelled', async () => {
    const { app, file, settings } = studio({ main: agent(step('ask', 'approval', { message: 'Sure?' })) });
    const runId = await waiting(app.run('main'));
    await expect(recordCase(file, runId, settings)).rejects.toThrow('it has not ended');
    await app.runs.cancel(runId);
    await expect(recordCase(file, runId, settings)).rejects.toThrow('it was cancelled');
    await expect(recordCase(file, 'other', settings)).rejects.toMatchObject({ code: 'RUN_NOT_FOUND' });
  });
});

it('runs no hook or listener, and keeps what hooks did to a sub-agent', async () => {
  const heard = vi.fn();
  const agents = {
    main: agent(step('a', 'call-agent', { agentId: 'sub', input: { n: 1 } })),
    sub: agent(call('b', 'echo', '$input')),
  };
  const { record, titles, executor } = studio(agents, {
    modules: { echo: safe((given) => given) },
    onEvent: heard,
  });
  executor.subscribe(heard);
  executor.useBefore((id) => heard() ?? (id === 'agent.sub' ? { n: 2 } : undefined));
  executor.useAfter(
    (id, _, output) => heard() ?? (id === 'agent.sub' ? { ...output, seen: true } : undefined),
  );
  expect((await record()).result).toEqual({ n: 2, seen: true });
  heard.mockClear();
  expect(await titles()).toEqual([]);
  expect(heard).not.toHaveBeenCalled();
});

class Login {
  stored = 'hunter2';
  get _secret_password() {
    return this.stored;
  }
}

it.each([
  ['the key of a Map', new Map([['_secret_password', 'hunter2']])],
  ['a getter', new Login()],
])('writes no value whose `_secret_` name is %s', async (_, login) => {
  const modules = { find: safe(() => ({ login, name: 'Ann' })) };
  const { record, text } = studio({ main: agent(call('find', 'find')) }, { modules });
  await record();
  expect(text()).toContain('Ann');
  expect(text()).not.toContain('hunter2');
});

it('writes no sensitive value, variable or unread attribute, and needs none to replay', async () => {
  vi.stubEnv('SHOP_TOKEN', 'tok-0123456789');
  onTestFinished(() => void vi.unstubAllEnvs());
  const marked = {
    type: 'object',
    properties: { to: { type: 'string', format: 'email', 'x-sensitive': true } },
  };
  const modules = {
    find: safe(
      ({ auth }) => ({
        to: 'ann@example.com',
        _secret_pin: 90210,
        _secret_key: 'hunter2-key',
        note: `hunter2-key ${auth}`,
      }),
      { outputSchema: marked },
    ),
    mail: { inputSchema: marked, execute: () => ({ sent: true }) },
  };
  const agents = {
    main: agent(
      call('find', 'find', { auth: 'Bearer $env.SHOP_TOKEN', shop: '$identity.attrs.shop' }),
      step('sub', 'call-agent', { agentId: 'sub', input: { to: '$stepResult.find.to' } }),
      call('copy', 'mail', { to: '$input.copy' }),
      template('end', '$stepResult.find'),
    ),
    sub: { input: marked, ...agent(call('mail', 'mail', { to: '$input.to' })) },
  };
  const { record, titles, text } = studio(agents, { modules, env: ['SHOP_TOKEN'] });
  const identity = createIdentity({ id: 'u1', attrs: { shop: 'north', session: 'cookie-value' } });
  const input = { copy: 'bob@example.com', said: 'Write to bob@example.com too.' };
  const { calls, result } = await record(input, { identity });
  const first = text();
  expect(first).not.toMatch(/example\.com|tok-0123|90210|hunter2|cookie-value/);
  expect(calls[0].input).toEqual({ auth: 'Bearer $env.SHOP_TOKEN', shop: 'north' });
  expect([calls[2].input.to, result.to]).toEqual(Array(2).fill('sealed_000000000000000000000002'));
  await record(input, { identity });
  expect(text()).toBe(first);

  vi.unstubAllEnvs();
  expect(await titles()).toEqual([]);
});

it('keeps dates, big integers and bytes', async () => {
  const odd = safe(() => ({ at: new Date(5), big: 2n ** 70n, bytes: new Uint8Array([1]), $beddel: 'mine' }));
  const { record, titles } = studio({ main: agent(call('a', 'odd')) }, { modules: { odd } });
  expect(JSON.stringify((await record()).result)).toContain('1180591620717411303424');
  expect(await titles()).toEqual([]);
});

describe('a file that a person has saved', () => {
  const main = agent(call('a', 'echo', { text: '$input.text' }));
  async function edited(edit: (text: string) => string) {
    const made = studio({ main }, { modules: { echo: safe((given) => given) } });
    await made.record({ text: 'two\nlines' });
    writeFileSync(made.file, edit(made.text()));
    return made;
  }

  it.each([
    ['a BOM and CRLF', (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['another layout', (text: string) => JSON.stringify(parseYaml(text, { file: '' }).value)],
  ])('passes with %s', async (_, edit) => {
    expect(await (await edited(edit)).titles()).toEqual([]);
  });

  it('may hold answers alone, and an update fills in the rest', async () => {
    const { replay, text } = await edited(
      () => 'format: 1\nagent: main\ninput: { text: hi }\ncalls: [{ at: a, call: echo, output: { n: 1 } }]',
    );
    expect((await replay({}, true)).status).toBe('updated');
    expect(text()).toContain('    input: { text: hi }\n');
  });

  it.each([
    ['format: 1', 'format: 2', 2, 'this case has format 2'],
    ['format: 1\n', '', 2, 'must say `format: 1`'],
    ['agent: main', 'agent: mian', 3, 'did you mean `main`'],
    ['    output:', '    ouput:', 15, 'unknown key `ouput`'],
    ['    output:', '    aborted: true\n    output:', 15, 'exclude each other'],
    ['result:', '  - at: a\nresult:', 19, 'two calls are at `a`'],
    ['result:', '  - { at: b, reply: [{}] }\nresult:', 19, 'a part of a reply'],
    [
      'result:',
      '  - { at: b, output: { $beddel: env, name: HOME, value: [a, b] } }\nresult:',
      19,
      'cannot be read',
    ],
    ['result:', '  - { at: b, output: { $beddel: bigint, value: x } }\nresult:', 19, 'cannot be read'],
    ['agent: main', 'agent: main\nagent: other', 4, 'given twice'],
  ])('names the line where %j became %j', async (from, to, line, message) => {
    const { replay } = await edited((text) => text.replace(from, () => to));
    const { diagnostics } = await failureOf(replay());
    expect(diagnostics).toMatchObject([{ line, message: expect.stringContaining(message) }]);
  });
});
