import { expect, it, vi } from 'vitest';
import { agent, call, chunksOf, project, step, template, textOf } from '../../test/project.ts';

const say = (id: string, text: string, more = {}) => step(id, 'say', { text, ...more });

it('runs the steps after a streaming one within the stream, and keeps their results on the server', async () => {
  const save = vi.fn(() => ({ secret: 'row 7' }));
  const { app } = project(
    { a: agent(say('s', 'one two'), call('save', 'save', { text: '$stepResult.s.text' })) },
    { modules: { save } },
  );
  const response = await app.respond('a', {});
  const chunks = await chunksOf(response);
  expect(response.headers.get('cache-control')).toContain('no-transform');
  expect(save.mock.calls[0]).toContainEqual({ text: 'one two' });
  expect(chunks.map((chunk) => chunk.data?.state ?? chunk.type)).toEqual([
    'start',
    'running',
    'text-start',
    'text-delta',
    'text-delta',
    'text-end',
    'done',
    'running',
    'done',
    'finish',
  ]);
  expect(JSON.stringify(chunks)).not.toContain('row 7');
});

it('gives each piece of a stream memory of its own', async () => {
  const { app } = project({ a: agent(say('s', 'one two')) });
  const pieces = await Array.fromAsync((await app.respond('a', {})).body!);
  expect(new Set(pieces.map((piece) => piece.buffer.byteLength - piece.byteLength))).toEqual(new Set([0]));
});

it('sends an explicit `return` after the text', async () => {
  const { app } = project({ a: { ...agent(say('s', 'hi')), return: { ok: true } } });
  expect((await chunksOf(await app.respond('a', {}))).at(-2)).toEqual({
    type: 'data-result',
    data: { ok: true },
  });
});

it('gives JSON for an agent that does not stream, and a chat client a message', async () => {
  const { app } = project({ a: agent(template('t', { text: 'hello' })), b: agent(template('t', { n: 1 })) });
  expect(await (await app.respond('a', {})).json()).toEqual({ text: 'hello' });
  expect(textOf(await chunksOf(await app.respond('a', {}, { chat: true })))).toBe('hello');
  expect(textOf(await chunksOf(await app.respond('b', {}, { chat: true })))).toBe('{"n":1}');
});

it("ends with an error when a sub-agent's stream fails", async () => {
  const later = vi.fn();
  const { app, logs } = project(
    {
      a: agent(step('sub', 'call-agent', { agentId: 'b' }), call('l', 'later')),
      b: agent(say('s', 'half', { fail: true })),
    },
    { modules: { later } },
  );
  const chunks = await chunksOf(await app.respond('a', {}, { traceId: 't1' }));
  expect(chunks).toContainEqual({
    type: 'error',
    errorText: 'Something went wrong on the server. (INTERNAL_ERROR, trace t1)',
  });
  expect(later).not.toHaveBeenCalled();
  expect(String(logs)).toContain('the wire broke');
});

it('shows a chat client a slow step before it ends', async () => {
  const gate = Promise.withResolvers<object>();
  const { app } = project({ a: agent(call('slow', 'wait')) }, { modules: { wait: () => gate.promise } });
  const reader = (await app.respond('a', {}, { chat: true })).body!.getReader();
  expect(new TextDecoder().decode((await reader.read()).value)).toContain(
    '"stepId":"slow","state":"running"',
  );
  gate.resolve({});
  await reader.cancel();
});

it('stops writing for a client that does not read, and stops the run when it leaves', async () => {
  const later = vi.fn();
  const ended = Promise.withResolvers<any>();
  let written = 0;
  const onEvent = (event: any) => {
    if (event.type === 'reply.text') written += event.delta.length;
    if (event.type === 'run.end') ended.resolve(event);
  };
  const { app } = project(
    { a: agent(say('s', '$input.text'), call('l', 'later')) },
    { modules: { later }, onEvent },
  );
  const response = await app.respond('a', { text: `${'x'.repeat(9_999)} `.repeat(100) });
  for (let turn = 0; turn < 200; turn++) await new Promise(setImmediate);
  expect(written).toBeLessThan(100_000);
  await response.body!.cancel();
  expect(await ended.promise).toMatchObject({ outcome: 'error', code: 'CANCELLED' });
  expect(later).not.toHaveBeenCalled();
});

it('sends inputs and outputs only with `trace`', async () => {
  const { app } = project(
    { a: agent(call('get', 'get'), say('s', 'hi')) },
    { modules: { get: () => ({ row: 'seven', _secret_key: 'k3y' }) } },
  );
  const traced = await (await app.respond('a', {}, { trace: true })).text();
  expect(traced).toContain('seven');
  expect(traced).not.toContain('k3y');
  expect(await (await app.respond('a', {})).text()).not.toContain('seven');
});
