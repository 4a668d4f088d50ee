import { memoryStore } from '@beddel/workflow-engine/testing';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { customer, durableProject, manager, stranger, waiting } from '../../test/durable-project.ts';
import { agent, call, failureOf, step, template } from '../../test/project.ts';
import { movableClock } from '../../test/stores.ts';

const CARD = '4242-4242-4242-4242';
const PLACEHOLDER = /sealed_[0-9a-f]{24}/;
const secret = (schema: object = { type: 'string' }) => ({ ...schema, 'x-sensitive': true });
const object = (properties: object) => ({ type: 'object', properties });

afterEach(() => void vi.unstubAllEnvs());

function bank(agents: Record<string, object>, options = {}) {
  const charged: unknown[] = [];
  const noted: any[] = [];
  const modules = {
    get: {
      outputSchema: object({ card: secret(), pin: secret({ type: 'number', 'x-reveal': 'owner' }) }),
      execute: () => ({ card: CARD, pin: 1234 }),
    },
    charge: {
      inputSchema: z.object({
        card: z
          .string()
          .regex(/^[\d-]+$/)
          .meta({ 'x-sensitive': true }),
        amount: z.number().optional(),
      }),
      approval: { when: (input: any) => input.card === CARD && input.amount > 100, roles: ['manager'] },
      execute: (input: unknown) => charged.push(input) && { ok: true },
    },
    note: (input: unknown) => noted.push(input) && input,
  };
  const made = durableProject(agents, { modules, ...options });
  const stored = async (runId: string) =>
    JSON.stringify([
      await made.store.run(runId),
      await made.store.entries(runId, 0),
      await made.store.tickets(runId),
    ]);
  return { ...made, charged, noted, stored };
}

const get = call('get', 'get');
const charge = (amount: number, card = '$stepResult.get.card') => call('charge', 'charge', { card, amount });

it('shows a value only to a field that is marked too, and to the script that ran it', async () => {
  const events: unknown[] = [];
  const main = {
    ...agent(
      get,
      template('copy', { card: '$stepResult.get.card' }),
      call('note', 'note', '$stepResult.copy'),
      charge(500, '$stepResult.note.card'),
    ),
    return: { text: 'Card $stepResult.get.card', pin: '$stepResult.get.pin' },
  };
  const { app, restart, charged, noted, stored } = bank(
    { main },
    {
      onEvent: (event: unknown) => events.push(event),
      onApproval: (approval: unknown) => events.push(approval),
    },
  );
  const runId = await waiting(app.run('main', {}, { identity: customer }));

  const other = restart();
  const [approval] = await other.approvals.list({ identity: manager });
  expect(approval!.input).toEqual({ card: CARD, amount: 500 });
  expect(await other.approvals.list({ all: true })).toMatchObject([{ input: { card: '***REDACTED***' } }]);
  for (const query of [{ identity: manager }, { identity: customer }, { identity: manager, all: true }])
    expect(await other.approvals.list({ ...query, runId })).toEqual(await other.approvals.list(query));
  await other.approvals.decide(approval!.id, { approved: true }, { identity: manager });
  await other.recover();

  expect(await restart().run('main', {}, { runId })).toEqual({ text: `Card ${CARD}`, pin: 1234 });
  expect((await app.runs.get(runId, { identity: customer })).result).toEqual({
    text: 'Card ***REDACTED***',
    pin: '***REDACTED***',
  });
  expect(charged).toEqual([{ card: CARD, amount: 500 }]);
  expect(noted).toEqual([{ card: expect.stringMatching(PLACEHOLDER) }]);
  expect((await stored(runId)) + JSON.stringify(events)).not.toContain(CARD);
});

describe.each([false, true])("an agent's input, with durable: %s", (durable) => {
  const input = object({ card: secret({ type: 'string', pattern: '^[\\d-]+$' }) });
  const modules = (seen: unknown[]) => ({
    use: { inputSchema: input, execute: (given: unknown) => seen.push(given) && {} },
  });
  const agents = {
    main: {
      durable,
      input,
      ...agent(step('sub', 'call-agent', { agentId: 'inner' })),
      return: { card: '$input.card' },
    },
    inner: { input, ...agent(call('use', 'use', '$input')) },
  };

  it('is validated as it was given, and sealed through sub-agents', async () => {
    const seen: unknown[] = [];
    const { app } = durableProject(agents, { modules: modules(seen) });
    expect(await app.run('main', { card: CARD })).toEqual({ card: CARD });
    expect(await (await app.respond('main', { card: CARD })).json()).toEqual({ card: '***REDACTED***' });
    const stream = await (await app.respond('main', { card: CARD }, { chat: true, trace: true })).text();
    expect([stream.includes(CARD), PLACEHOLDER.test(stream)]).toEqual([false, true]);
    expect(seen).toEqual(Array(3).fill({ card: CARD }));
    expect((await failureOf(app.run('main', { card: 'not-a-card' }))).message).not.toContain('not-a-card');
  });
});

it('refuses to compute with a placeholder that the checker could not see', async () => {
  const looks = ['${{ stepResult.note.card == "x" }}', '${{ [stepResult.note].exists(n, n.card == "x") }}'];
  for (const look of looks) {
    const { app } = bank({ main: agent(get, call('note', 'note', '$stepResult.get'), template('t', look)) });
    await expect(app.run('main')).rejects.toThrow('can only ask `has()`');
  }
});

describe('a placeholder from elsewhere', () => {
  const message = (text: string) => ({ messages: [{ role: 'user', content: text }] });
  const agents = {
    fetch: { memory: true, ...agent(get), return: { text: '$stepResult.get.card' } },
    typed: { memory: true, ...agent(charge(1, '$run.message')) },
    recalled: { memory: true, ...agent(charge(1, '$input.messages.1.parts.1.data.text')) },
    plain: agent(charge(1, '$input.card')),
  };

  it('opens in its own thread, and not when it is typed, or in another run', async () => {
    const { app, charged } = bank(agents);
    const mine = { identity: customer, chatId: 'c' };
    const [placeholder] = PLACEHOLDER.exec(
      await (await app.respond('fetch', message('Hi'), { ...mine, chat: true })).text(),
    )!;

    await expect(app.run('typed', message(placeholder), mine)).rejects.toMatchObject({
      code: 'SCHEMA_VALIDATION_ERROR',
    });
    await expect(app.run('plain', { card: placeholder }, { identity: customer })).rejects.toMatchObject({
      code: 'SEALED_UNKNOWN',
    });
    expect(charged).toEqual([]);
    await app.run('recalled', message('Charge it'), mine);
    expect(charged).toEqual([{ card: CARD, amount: 1 }]);
  });
});

it('reveals a value that allows it, to its owner, once', async () => {
  const { app } = bank({ main: agent(get) });
  const stream = await (await app.respond('main', {}, { identity: customer, chat: true })).text();
  const [card, pin] = stream.match(/sealed_[0-9a-f]{24}/g)!;
  for (const [placeholder, identity] of [
    [card, customer],
    [pin, stranger],
    ['made-up', customer],
  ] as const) {
    await expect(app.reveal(placeholder!, { identity })).rejects.toMatchObject({ code: 'SEALED_NOT_FOUND' });
  }
  const tries = await Promise.allSettled([1, 2].map(() => app.reveal(pin!, { identity: customer })));
  expect(tries).toMatchObject([{ value: 1234 }, { status: 'rejected' }]);
});

describe('the key', () => {
  const main = agent(get, step('nap', 'sleep', { for: 5 }), charge(1));
  const keyless = () => Object.assign(memoryStore(), { secret: undefined });

  it('is needed before anything runs, and only by an agent that stores a sensitive value', async () => {
    const { app } = bank(
      { main, plain: { durable: true, ...agent(template('t', 1)) } },
      { store: keyless() },
    );
    await expect(app.run('main')).rejects.toThrow('Set BEDDEL_SECRET');
    expect(await app.run('plain')).toEqual({ value: 1 });
  });

  it('stops a run while it is wrong, and loses nothing', async () => {
    const pass = movableClock();
    vi.stubEnv('BEDDEL_SECRET', 'the first secret');
    const { app, charged } = bank({ main }, { store: keyless() });
    const runId = await waiting(app.run('main'));
    pass(5);
    vi.stubEnv('BEDDEL_SECRET', 'another secret');
    await expect(app.run('main', {}, { runId })).rejects.toMatchObject({ code: 'SECRET_WRONG' });
    pass(30_000);
    vi.stubEnv('BEDDEL_SECRET', 'the first secret');
    await app.run('main', {}, { runId });
    expect(charged).toEqual([{ card: CARD, amount: 1 }]);
  });

  it("may move from the store's own to BEDDEL_SECRET", async () => {
    const pass = movableClock();
    const { app } = bank({ main });
    const runId = await waiting(app.run('main'));
    pass(5);
    vi.stubEnv('BEDDEL_SECRET', 'set later');
    expect(await app.run('main', {}, { runId })).toEqual({ ok: true });
  });
});

it('keeps a sealed object as it was, whatever its giver and its takers do to it', async () => {
  const schema = object({ card: secret({ type: 'object' }) });
  const given = { number: CARD };
  const charged: string[] = [];
  const charge = ({ card }: any) => {
    charged.push(card.number);
    card.number = given.number = 'masked';
    return {};
  };
  const steps = ['first', 'second'].map((id) => call(id, 'charge', '$stepResult.get'));
  const { app } = durableProject(
    { main: agent(call('get', 'get', {}), ...steps) },
    {
      modules: {
        get: { outputSchema: schema, execute: () => ({ card: given }) },
        charge: { inputSchema: schema, execute: charge },
      },
    },
  );
  await app.run('main');
  expect(charged).toEqual([CARD, CARD]);
});

describe('an instance of a class', () => {
  const noting = (outputSchema: object, output: object) => {
    const noted: unknown[] = [];
    const modules = {
      get: { outputSchema, execute: () => output },
      note: (input: unknown) => noted.push(input) && {},
    };
    const main = { durable: true, ...agent(get, call('note', 'note', '$stepResult.get')) };
    return { noted, ...durableProject({ main }, { modules }) };
  };

  it('has its marked getter sealed, and leaves the property behind that out of the journal', async () => {
    class Account {
      id = 7;
      stored = CARD;
      get card() {
        return this.stored;
      }
    }
    const { app, store, noted } = noting(object({ id: {}, card: secret() }), new Account());
    await app.run('main', {}, { runId: 'r' });
    expect(noted).toEqual([{ id: 7, card: expect.stringMatching(PLACEHOLDER) }]);
    expect(String(await store.entries('r', 0))).not.toContain(CARD);
  });

  it('brings out no unmarked value from a getter that its toJSON leaves out', async () => {
    class Account {
      get login() {
        return { name: 'kept-to-itself', card: CARD };
      }
      toJSON() {
        return { id: 7 };
      }
    }
    const { app, noted } = noting(object({ login: object({ card: secret() }) }), new Account());
    await app.run('main');
    expect(noted).toEqual([{ id: 7 }]);
  });

  it.each([false, true])('is not taken for another that is stored alike (durable: %s)', async (durable) => {
    class Token {
      #text: string;
      constructor(text: string) {
        this.#text = text;
      }
      open = () => this.#text;
      toJSON = () => '[hidden]';
    }
    const modules = {
      get: {
        outputSchema: object({ ann: secret({}), bob: secret({}) }),
        execute: () => ({ ann: new Token('ann'), bob: new Token('bob') }),
      },
      use: {
        inputSchema: object({ token: secret({}) }),
        execute: ({ token }: any) => ({ as: token.open() }),
      },
    };
    const main = { durable, ...agent(get, call('use', 'use', { token: '$stepResult.get.bob' })) };
    expect(await durableProject({ main }, { modules }).app.run('main')).toEqual({ as: 'bob' });
  });

  it.each(['ann', 'bob'])(
    'gives a call one key in all attempts and processes, as the pay of %s',
    async (name) => {
      class Decimal {
        digits = [1, 2];
      }
      const keys: string[] = [];
      const pay = object({ pay: secret({}) });
      const modules = {
        get: {
          outputSchema: object({ ann: pay, bob: pay }),
          execute: () => ({ ann: { pay: [new Decimal()] }, bob: { pay: [new Decimal()] } }),
        },
        send: {
          inputSchema: pay,
          annotations: { idempotent: true },
          execute(_input: unknown, { idempotencyKey }: any) {
            if (keys.push(idempotencyKey) === 1) throw new Error('The reply was lost.');
            return {};
          },
        },
      };
      const confirm = { ...step('ask', 'approval', { message: 'Sent?' }), assert: { that: '${{ false }}' } };
      const sub = { input: pay, ...agent(call('send', 'send', '$input'), confirm) };
      const delegate = step('sub', 'call-agent', { agentId: 'sub', input: `$stepResult.get.${name}` });
      const main = agent(get, { ...delegate, retry: { attempts: 3, backoff: 0 } });
      const { app, restart } = durableProject({ main, sub }, { modules });
      const runId = await waiting(app.run('main'));
      const other = restart();
      await other.approvals.decide((await other.approvals.list())[0]!.id, { approved: true });
      await other.runs.advance(runId);
      expect(keys).toEqual([keys[0], keys[0], keys[0]]);
    },
  );

  const returning = (save: (input: any) => object) =>
    durableProject(
      { main: agent(get, call('save', 'save', '$stepResult.get')) },
      {
        modules: { get: { outputSchema: object({ card: secret() }), execute: () => ({ card: CARD }) }, save },
      },
    ).app;

  it('still keeps its fields to itself in a result, when it holds a placeholder', async () => {
    class Row {
      values: { card: string; passwordHash: string };
      constructor({ card }: { card: string }) {
        this.values = { card, passwordHash: 'kept-to-itself' };
      }
      toJSON() {
        return { card: this.values.card };
      }
    }
    const app = returning((input) => new Row(input));
    expect(await app.run('main')).toEqual({ card: CARD });
    expect(await (await app.respond('main', {})).json()).toEqual({ card: '***REDACTED***' });
  });

  it('may refer to others that refer back to it, in the result of a run that seals', async () => {
    class User {
      orders = [{ user: this }, { user: this }];
    }
    const user = new User();
    expect(await returning(() => user).run('main')).toBe(user);
  });
});

it('gives each value a placeholder of its own, also to a text that reads like another value', async () => {
  const lookalikes = [1, '1', '01', '\u000001', null, 'null', ['a'], '["a"]', '\u00000["a"]'];
  const values = [...lookalikes, ...Array.from({ length: 1000 }, (_, at) => `card ${at}`)];
  const schema = object({ values: { type: 'array', items: secret({}) } });
  const { app, noted } = bank({
    main: { ...agent(call('note', 'note', '$input')), input: schema },
  });
  expect(await app.run('main', { values: [...values, ...values] })).toEqual({
    values: [...values, ...values],
  });
  const placeholders = noted[0].values.filter((text: unknown) => text !== null);
  expect(placeholders.filter((text: string) => !/^sealed_[0-9a-f]{24}$/.test(text))).toEqual([]);
  expect(new Set(placeholders).size).toBe(values.length - 1);
});
