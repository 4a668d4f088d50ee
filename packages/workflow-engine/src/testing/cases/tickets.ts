import assert from 'node:assert/strict';
import { type Cases, HOUR, idsOf, letGo, make, newTicket, pagesOf, WAITING } from './samples.ts';

export const ticketCases: Cases = {
  async 'keeps the tickets of a run, oldest first'(store) {
    await make(store, 'r', { tickets: [newTicket('z'), newTicket('b', 'in')] });
    await make(store, 'other', { tickets: [newTicket('o')] });
    await store.commit('r', 1, { from: 1, entries: [], tickets: [newTicket('m')] });
    await store.answer('b', 'yes');
    assert.deepEqual(await store.ticket('m'), { id: 'm', runId: 'r', body: 'body of m', answer: undefined });
    assert.deepEqual(await store.tickets('r'), [
      { id: 'z', runId: 'r', body: 'body of z', answer: undefined },
      { id: 'b', runId: 'r', body: 'body of b', answer: 'yes' },
      { id: 'm', runId: 'r', body: 'body of m', answer: undefined },
    ]);
  },

  async 'lets the first answer stand, even an empty one'(store) {
    await make(store, 'r', { tickets: [newTicket('t')] });
    assert.deepEqual(await store.answer('t', ''), { answer: '', first: true });
    assert.deepEqual(await store.answer('t', ''), { answer: '', first: false });
    assert.deepEqual(await store.answer('t', 'no'), { answer: '', first: false });
  },

  async 'wakes nothing with a second answer'(store) {
    await make(store, 'r', { tickets: [newTicket('t')] }, WAITING);
    await store.answer('t', 'yes');
    await store.claim('r', HOUR);
    await store.answer('t', 'yes');
    assert.equal(await letGo(store, 'r', WAITING, 2), false);
    await store.answer('t', 'no');
    assert.deepEqual(await store.due(9), []);
  },

  async 'leaves a ticket as it is when it is sent again'(store) {
    await make(store, 'r', { tickets: [newTicket('open', 'in'), newTicket('answered', 'in')] });
    await store.answer('answered', 'yes');
    const before = await store.tickets('r');
    const tickets = before.map(({ id }) => ({ id, body: 'other', inboxes: ['in', 'other'] }));
    assert.ok(await store.commit('r', 1, { from: 1, entries: [], tickets }));
    assert.deepEqual(await store.tickets('r'), before);
    assert.deepEqual(idsOf(await store.inbox({ inboxes: ['in'], limit: 9 })), ['open']);
    assert.deepEqual(idsOf(await store.inbox({ inboxes: ['other'], limit: 9 })), []);
  },

  async 'withdraws only the unanswered tickets of the run itself, and wakes nothing'(store) {
    await make(store, 'other', { tickets: [newTicket('foreign', 'in')] });
    await make(
      store,
      'r',
      { tickets: ['open', 'answered', 'kept'].map((id) => newTicket(id, 'in')) },
      WAITING,
    );
    await store.answer('answered', 'yes');
    await store.claim('r', HOUR);
    const result = await store.commit('r', 2, {
      from: 1,
      entries: [],
      tickets: [newTicket('new', 'in')],
      withdraw: { ids: ['open', 'answered', 'foreign', 'new', 'missing'], answer: 'expired' },
      release: WAITING,
    });
    assert.deepEqual(result, { cancelled: false, due: false });
    const answers = (await store.tickets('r')).map(({ answer }) => answer);
    assert.deepEqual(answers, ['expired', 'yes', undefined, 'expired']);
    assert.deepEqual(idsOf(await store.inbox({ inboxes: ['in'], limit: 9 })), ['kept', 'foreign']);
    assert.deepEqual(await store.answer('open', 'yes'), { answer: 'expired', first: false });
  },

  async 'lists a ticket in each of its inboxes until it is answered'(store) {
    await make(store, 'r', { tickets: [newTicket('t', 'a', 'b', 'a'), newTicket('unlisted')] });
    const listed = {
      items: [{ id: 't', runId: 'r', body: 'body of t', answer: undefined }],
      next: undefined,
    };
    for (const inboxes of [['a'], ['b'], ['a', 'b', 'b', 'c']]) {
      assert.deepEqual(await store.inbox({ inboxes, limit: 1 }), listed);
    }
    for (const inboxes of [[], ['c']]) assert.deepEqual(idsOf(await store.inbox({ inboxes, limit: 9 })), []);
    await store.answer('t', 'yes');
    assert.deepEqual(idsOf(await store.inbox({ inboxes: ['a', 'b'], limit: 9 })), []);
  },

  async 'pages through several inboxes at once, newest first'(store) {
    const homes = [['a'], ['a', 'b'], ['c'], ['b'], ['a'], ['a'], ['a', 'b'], ['a', 'b']];
    for (const [index, inboxes] of homes.entries()) {
      await make(store, `r${index}`, { tickets: [newTicket(`t${index}`, ...inboxes)] });
    }
    assert.deepEqual(await pagesOf((after) => store.inbox({ inboxes: ['b', 'a'], limit: 2, after })), [
      ['t7', 't6'],
      ['t5', 't4'],
      ['t3', 't1'],
      ['t0'],
    ]);
  },
};
