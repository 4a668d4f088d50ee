import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { scriptedModel } from 'beddel/testing';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { saying, site } from '../site.ts';

const CARD = '4242-4242-4242-4242';
const PLACEHOLDER = /sealed_[0-9a-f]{24}/;
const object = (properties: object) => ({ type: 'object', properties });
const card = { type: 'string', 'x-sensitive': true };
const call = (id: string, input = {}) => ({ id, type: 'module', config: { id, input } });
const say = (template: unknown) => ({ id: 'say', type: 'output-generator', config: { template } });

afterEach(() => void vi.unstubAllEnvs());

function bank(agents: Record<string, object>, options = {}) {
  const charged: unknown[] = [];
  const charge = {
    inputSchema: object({ card, key: card }),
    execute: (input: unknown) => charged.push(input) && {},
  };
  const modules = Object.entries({
    get: { outputSchema: object({ card }), execute: () => ({ card: CARD }) },
    issue: {
      outputSchema: object({ pin: { ...card, 'x-reveal': 'owner' } }),
      execute: () => ({ pin: 'PIN-1' }),
    },
    decline: { ...charge, execute: (input: any) => Promise.reject(new Error(`declined ${input.card}`)) },
    charge,
    refund: { ...charge, approval: { roles: ['manager'] } },
  }).map(([moduleId, module]) => ({ moduleId, ...module }));
  const made = site(agents, { modules, ...options });

  async function approve() {
    const [approval] = (await made.ask('manager', '/approvals')).json.approvals;
    await made.ask('manager', `/approvals/${approval.id}`, { approved: true });
    await made.app().recover();
    return approval;
  }
  return { ...made, charged, approve };
}

const held = { card: '$stepResult.get.card' };
const refund = { workflow: [call('get'), call('refund', held)] };

it('carries a value through a template, a prompt, an error and a wait, and shows it to the approver alone', async () => {
  const model = scriptedModel([{ text: 'Noted.' }]);
  const workflow = [
    call('get'),
    say({ text: 'The card is $stepResult.get.card' }),
    { id: 'tell', type: 'chat', config: { model: 'm', prompt: '$stepResult.say.text' } },
    { ...call('decline', held), onError: 'continue' },
    call('refund', held),
  ];
  const { ask, approve, restart, charged, heard, stored } = bank(
    { main: { workflow, return: held } },
    { models: { m: model } },
  );
  await ask('ann', '', saying('main', 'Refund me'));
  await restart();
  const { input, runId } = await approve();

  expect(input).toEqual({ card: CARD });
  expect(charged).toEqual([{ card: CARD }]);
  expect(model.calls[0]!.text).toMatch(PLACEHOLDER);
  expect((await ask('ann', `/runs/${runId}`)).json.result).toEqual({ card: '***REDACTED***' });
  expect((await ask('ann', '/chat/stream')).text).toMatch(PLACEHOLDER);
  expect(heard.join()).toContain('declined ***REDACTED***');
  expect([heard, stored(), JSON.stringify(model.calls)].join()).not.toContain(CARD);
});

it('keeps a variable in a sensitive field from the approver, and reads it again after the wait', async () => {
  vi.stubEnv('KEY', 'the-old-key');
  const main = { workflow: [call('refund', { key: '$env.KEY' })] };
  const { ask, approve, charged } = bank({ main }, { env: ['KEY'] });
  await ask('ann', '', { agentId: 'main' });
  vi.stubEnv('KEY', 'the-new-key');
  expect((await approve()).input).toEqual({ key: '***REDACTED***' });
  expect(charged).toEqual([{ key: 'the-new-key' }]);
});

it("brings out no field that a row's toJSON keeps to itself", async () => {
  class Row {
    card = CARD;
    passwordHash = 'kept-to-itself';
    toJSON = () => ({ card: this.card });
  }
  const modules = [{ moduleId: 'get', outputSchema: object({ card }), execute: () => new Row() }];
  const { ask } = site({ main: { workflow: [call('get')] } }, { modules });
  expect((await ask('ann', '', { agentId: 'main' })).json).toEqual({ card: '***REDACTED***' });
});

describe('a placeholder', () => {
  /** The model fetches the card when asked to, and otherwise charges whatever it is told to. */
  function desk() {
    let told: string | undefined;
    const model = scriptedModel(({ prompt, text }) => {
      if (prompt.at(-1)!.role === 'tool') return { text: 'Done.' };
      return {
        toolCalls: [text === 'get' ? { name: 'get' } : { name: 'charge', input: { card: told ?? text } }],
      };
    });
    const workflow = [
      {
        id: 'chat',
        type: 'chat',
        config: { model: 'm', messages: '$input.messages', tools: ['get', 'charge'] },
      },
    ];
    const made = bank(
      { thread: { memory: true, workflow }, once: { workflow }, lasting: { durable: true, workflow } },
      { models: { m: model } },
    );
    const fetched = async () => {
      const { text } = await made.ask('ann', '', saying('thread', 'get'));
      return text.match(PLACEHOLDER)![0];
    };
    return { ...made, fetched, tell: (placeholder: string) => (told = placeholder) };
  }

  it('opens later in its own thread, after a restart too', async () => {
    const { ask, fetched, tell, restart, charged } = desk();
    tell(await fetched());
    await restart();
    await ask('ann', '', saying('thread', 'charge it'));
    expect(charged).toEqual([{ card: CARD }]);
  });

  it.each([
    ['another thread of its owner', 'ann', 'thread', 'other'],
    ["someone else's thread of the same name", 'bob', 'thread', 'chat'],
    ['a run that is not journaled', 'ann', 'once', 'chat'],
    ['another journaled run', 'ann', 'lasting', 'chat'],
  ])('opens nothing in %s', async (_where, user, agentId, chatId) => {
    const { ask, fetched, tell, charged } = desk();
    tell(await fetched());
    expect((await ask(user, '', saying(agentId, 'charge it', chatId))).text).toContain('SEALED_UNKNOWN');
    expect(charged).toEqual([]);
  });

  it('opens nothing when its owner types it into the thread', async () => {
    const { ask, fetched, charged } = desk();
    await ask('ann', '', saying('thread', await fetched()));
    expect(charged).toEqual([{ card: 'sealed_unknown' }]);
  });

  it('opens nothing when it is typed as the comment on an approval', async () => {
    const confirm = { id: 'confirm', type: 'approval', config: { message: 'Use $stepResult.get.card?' } };
    const workflow = [call('get'), confirm, call('charge', { card: '$stepResult.confirm.comment' })];
    const { ask, app, charged } = bank({ main: { workflow } });
    const { text } = await ask('ann', '', saying('main', 'Go'));
    const [{ id }] = (await ask('ann', '/approvals')).json.approvals;
    await ask('ann', `/approvals/${id}`, { approved: true, comment: text.match(PLACEHOLDER)![0] });
    await app().recover();
    expect(charged).toEqual([{ card: 'sealed_unknown' }]);
  });

  it('is revealed only if its schema says so, to its owner, once', async () => {
    const main = {
      workflow: [call('get'), call('issue')],
      return: { ...held, pin: '$stepResult.issue.pin' },
    };
    const { ask } = bank({ main }, { trace: false });
    const [hidden, pin] = (await ask('ann', '', saying('main', 'Go'))).text.match(/sealed_\w+/g)!;
    const reveal = (user: string, placeholder?: string) => ask(user, `/sealed/${placeholder}`, {});
    expect((await reveal('ann', hidden)).status).toBe(404);
    expect((await reveal('manager', pin)).status).toBe(404);
    expect((await reveal('ann', pin)).json).toEqual({ value: 'PIN-1' });
    expect((await reveal('ann', pin)).status).toBe(404);
  });
});

describe('the key', () => {
  it('is named when it is wrong, and nothing is lost', async () => {
    vi.stubEnv('BEDDEL_SECRET', 'the right one');
    const { ask, approve, restart, charged, heard } = bank({ refund });
    await ask('ann', '', { agentId: 'refund' });
    vi.stubEnv('BEDDEL_SECRET', 'another one');
    await restart();
    expect(await ask('manager', '/approvals')).toMatchObject({
      status: 500,
      json: { error: { code: 'SECRET_WRONG' } },
    });
    expect(heard.at(-1)).toContain('Put back the BEDDEL_SECRET');

    vi.stubEnv('BEDDEL_SECRET', 'the right one');
    await approve();
    expect(charged).toEqual([{ card: CARD }]);
  });

  it('is named when its file is lost, and no call is made', async () => {
    const { ask, app, restart, data, charged, heard } = bank({ refund });
    const { runId } = (await ask('ann', '', { agentId: 'refund' })).json;
    const [{ id }] = (await ask('manager', '/approvals')).json.approvals;
    rmSync(join(data, 'runs.db.key'));
    await restart();
    await ask('manager', `/approvals/${id}`, { approved: true });
    await app().recover();
    expect(heard.join()).toContain("or the database's key file");
    expect((await ask('ann', `/runs/${runId}`)).json.status).toBe('waiting');
    expect(charged).toEqual([]);
  });
});
