import assert from 'node:assert/strict';
import { assertAbout, asTurn, type Cases, CHAT, HOUR, idsOf, make, newRun, newTicket } from './samples.ts';

const ODD_TEXTS: readonly string[] = [
  '',
  'null',
  'NULL',
  '007',
  ' padded ',
  '\ufeffBOM',
  `'); DROP TABLE runs; -- $1 ? %_`,
  '{"b": 1, "a": "\\u0000\\ud800"}',
  'back\\slash, "quote", {brace}\r\n\t\u0001',
  'é e\u0301 漢字 😀 \u2028 \uffff',
];

export const journalCases: Cases = {
  async 'makes a run that is running under token 1'(store) {
    await make(store, 'r', { chatId: 'c1' });
    const run = await store.run('r');
    assert.ok(run);
    const { dueIn, createdAt, updatedAt, ...rest } = run;
    assert.deepEqual(rest, {
      id: 'r',
      agentId: 'agent',
      owner: 'u1',
      chatId: 'c1',
      turn: undefined,
      definitionId: 'd1',
      status: 'running',
      token: 1,
      cancelled: false,
      outcome: undefined,
    });
    assertAbout(dueIn, HOUR);
    assert.ok(Math.abs(createdAt - Date.now()) < HOUR, 'times are milliseconds since 1970');
    assert.equal(updatedAt, createdAt);
    assert.deepEqual(await store.entries('r', 0), ['start of r']);
  },

  async 'knows nothing of what was never stored'(store) {
    assert.equal(await store.run('x'), undefined);
    assert.equal(await store.claim('x', HOUR), undefined);
    assert.equal(await store.commit('x', 1, { from: 1, entries: ['a'] }), undefined);
    assert.equal(await store.answer('x', 'yes'), undefined);
    assert.equal(await store.ticket('x'), undefined);
    assert.equal(await store.definition('x'), undefined);
    assert.deepEqual(await store.entries('x', 0), []);
    assert.deepEqual(await store.tickets('x'), []);
    assert.deepEqual(await store.turns(CHAT, {}), []);
    await store.cancel('x');
    await store.forget(CHAT);
    assert.deepEqual(await store.runs({ limit: 9 }), { items: [], next: undefined });
  },

  async 'writes nothing for an id that exists, whoever asks'(store) {
    await make(store, 'r');
    const second = { ...asTurn(0), owner: 'u2', start: 'other', tickets: [newTicket('t')] };
    assert.equal(await store.create(newRun('r', second)), 'exists');
    assert.equal((await store.run('r'))?.owner, 'u1');
    assert.deepEqual(await store.entries('r', 0), ['start of r']);
    assert.equal(await store.ticket('t'), undefined);
    assert.deepEqual(idsOf(await store.threads({ owner: 'u2', limit: 9 })), []);
  },

  async 'keeps a definition once under its id'(store) {
    await make(store, 'a', { definition: { id: 'd1', text: 'first' } });
    await make(store, 'b', { definition: { id: 'd1', text: 'again' } });
    await make(store, 'c', { definition: { id: 'd2', text: 'second' } });
    assert.equal(await store.definition('d1'), 'first');
    assert.equal(await store.definition('d2'), 'second');
    assert.equal((await store.run('c'))?.definitionId, 'd2');
  },

  async 'appends to each journal in order, and reads from any index'(store) {
    await make(store, 'a');
    await make(store, 'b');
    const many = Array.from({ length: 300 }, (_, index) => `a${index + 2}`);
    assert.deepEqual(await store.commit('a', 1, { from: 1, entries: ['a1'] }), {
      cancelled: false,
      due: false,
    });
    await store.commit('b', 1, { from: 1, entries: ['b1'], flush: true });
    await store.commit('a', 1, { from: 2, entries: many });
    assert.deepEqual(await store.entries('a', 0), ['start of a', 'a1', ...many]);
    assert.deepEqual(await store.entries('a', 300), ['a300', 'a301']);
    assert.deepEqual(await store.entries('a', 302), []);
    assert.deepEqual(await store.entries('b', 1), ['b1']);
  },

  async 'leaves entries as they are when a change is sent again'(store) {
    await make(store, 'r');
    const change = { from: 1, entries: ['one', 'two'] };
    assert.ok(await store.commit('r', 1, change));
    assert.ok(await store.commit('r', 1, change));
    assert.ok(await store.commit('r', 1, { from: 2, entries: ['other', 'three'] }));
    assert.ok(await store.commit('r', 1, { from: 1, entries: ['other'] }));
    assert.ok(await store.commit('r', 1, { from: 4, entries: ['four'] }));
    assert.deepEqual(await store.entries('r', 1), ['one', 'two', 'three', 'four']);
  },

  async 'keeps every text exactly as it is'(store) {
    for (const [index, text] of [...ODD_TEXTS, 'long 😀 '.repeat(300_000)].entries()) {
      const id = `r${index}`;
      const chat = { owner: id, chatId: 'c' };
      await make(store, id, {
        ...asTurn(0, { prompt: text, title: text }),
        ...chat,
        definition: { id, text },
        start: text,
        tickets: [{ id, body: text, inboxes: [] }],
      });
      await store.answer(id, text);
      const release = { status: 'done', outcome: text, reply: text } as const;
      await store.commit(id, 1, { from: 1, entries: [text, text], release });
      const [turn] = await store.turns(chat, {});
      const ticket = await store.ticket(id);
      const kept = [
        ...(await store.entries(id, 0)),
        await store.definition(id),
        (await store.run(id))?.outcome,
        (await store.threads({ owner: id, limit: 1 })).items[0]?.title,
        turn?.prompt,
        turn?.reply,
        ticket?.body,
        ticket?.answer,
      ];
      const same = kept.map((each) => each === text);
      assert.deepEqual(same, Array(10).fill(true), `${JSON.stringify(text.slice(0, 50))} changed: ${same}`);
    }
  },

  async 'tells ids apart by every character'(store) {
    const long = String.fromCodePoint(
      ...Array.from({ length: 799 }, (_, index) => 0x4e00 + ((index * index * 79) % 20_000)),
    );
    const ids = [...ODD_TEXTS, '7', 'padded', 'é', 'e\u0301', '__proto__', `${long}a`, `${long}b`];
    for (const id of ids) {
      const named = { owner: id, chatId: id, agentId: id, definition: { id, text: id } };
      await make(store, id, { ...asTurn(0, { promptId: id }), ...named, tickets: [newTicket(id, id)] });
    }
    for (const id of ids) {
      const chat = { owner: id, chatId: id };
      const run = await store.run(id);
      assert.deepEqual(
        [run?.id, run?.owner, run?.chatId, run?.agentId, run?.definitionId],
        Array(5).fill(id),
      );
      assert.deepEqual(idsOf(await store.runs({ chat, limit: 9 })), [id]);
      assert.deepEqual(idsOf(await store.inbox({ inboxes: [id], limit: 9 })), [id]);
      assert.deepEqual(idsOf(await store.threads({ owner: id, limit: 9 })), [id]);
      assert.equal((await store.turns(chat, { promptId: id })).length, 1);
      assert.equal((await store.count(id, HOUR)).count, 1);
    }
  },

  async 'opens again after close, with its runs and leases'(store) {
    await store.close();
    await make(store, 'r');
    await store.commit('r', 1, { from: 1, entries: ['one'] });
    await store.close();
    await store.close();
    assert.ok(await store.commit('r', 1, { from: 2, entries: ['two'] }));
    assert.deepEqual(await store.entries('r', 1), ['one', 'two']);
  },

  async 'keeps its secret, if it has one'(store) {
    if (store.secret === undefined) return;
    const secret = store.secret();
    assert.ok(secret.length >= 32, 'a secret has at least 32 characters');
    await store.close();
    assert.equal(store.secret(), secret);
  },
};
