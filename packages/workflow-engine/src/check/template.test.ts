import { createIdentity } from '@beddel/core-executor';
import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { agent, call, failureOf, project, step, template } from '../../test/project.ts';

const render = async (value: unknown, input: unknown = {}, more = {}) =>
  (await project({ a: { ...agent(template('t', { value })), ...more } }).app.run('a', input)).value;

describe('references', () => {
  it.each([
    ['$input.obj', { k: [1] }],
    ['x $input.obj', 'x {"k":[1]}'],
    ['costs $5, $HOME and $inputs', 'costs $5, $HOME and $inputs'],
    ['$input.a-$input.b', 'A-2'],
    ['$input.list.0.', 'first.'],
    ['$input.list[1]', 'second'],
    ['$input.list.length', 2],
    ['$input.b', 2],
    ['$input.nothing', null],
    ['[$input.nothing]', '[]'],
    ['$input.preço €', '3 €'],
    ['$$input.a and $${{ 1 }} and $$t', '$input.a and ${{ 1 }} and $t'],
    ['$$x^2$$ and $$5 and $', '$$x^2$$ and $$5 and $'],
    ['$${{ input.b }}', '${{ input.b }}'],
    ['$$$input.b or $$${{ input.b }}', '$2 or $2'],
    ['US$ ${{ input.b }}', 'US$ 2'],
  ])('resolves %s', async (text, expected) => {
    const input = { a: 'A', b: 2, obj: { k: [1] }, list: ['first', 'second'], nothing: null, preço: 3 };
    expect(await render(text, input)).toEqual(expected);
  });

  it('keeps the types that YAML gives', async () => {
    const { app } = project({
      a: 'workflow:\n  - id: t\n    type: output-generator\n    config:\n      template: { ok: false, n: 0.2, z: null }\n',
    });
    expect(await app.run('a')).toEqual({ ok: false, n: 0.2, z: null });
  });

  it('reads a step whose id has a hyphen, by id and by result name', async () => {
    const { app } = project({
      a: agent(
        template('fetch-docs', { text: 'docs' }, { result: 'docs' }),
        template('t', { v: '$stepResult.fetch-docs.text/$stepResult.docs.text' }),
      ),
    });
    expect(await app.run('a')).toEqual({ v: 'docs/docs' });
  });

  it.each(['nope', 'constructor', '__proto__', 'toString'])(
    'names `$input.%s` and its line when it is missing',
    async (key) => {
      const error = await failureOf(render(`Hi $input.${key}`));
      expect(error.code).toBe('INVALID_INPUT');
      expect(error.message).toMatch(`\`$input.${key}\` has no value (a.yaml:8:`);
    },
  );

  it('runs nothing when a later step is sure to miss its input', async () => {
    const pay = vi.fn();
    const { app } = project(
      { a: agent(call('pay', 'pay'), template('t', '$input.name')) },
      { modules: { pay } },
    );
    await expect(app.run('a', {})).rejects.toThrow('`$input.name` has no value');
    expect(pay).not.toHaveBeenCalled();
  });

  it('gives null, or empty text, for what a schema calls optional', async () => {
    const input = {
      type: 'object',
      properties: { note: { type: 'object', required: ['text'], properties: { text: { type: 'string' } } } },
    };
    expect(
      await render(['$input.note.text', '<$input.note>', '${{ input.note.text == null }}'], {}, { input }),
    ).toEqual([null, '<>', true]);
  });

  it('leaves a missing optional value out of an input that would refuse null', async () => {
    const schema = { type: 'object', properties: { note: { type: 'string' } } };
    const { app } = project(
      { a: { input: schema, ...agent(call('c', 'echo', { note: '$input.note' })) } },
      {
        modules: {
          echo: {
            inputSchema: schema,
            execute: (input: unknown) => ({ keys: Object.keys(input as object) }),
          },
        },
      },
    );
    expect(await app.run('a', {})).toEqual({ keys: [] });
  });

  it('touches no prototype for a `__proto__` key', async () => {
    const { app } = project({
      a: 'workflow:\n  - id: t\n    type: output-generator\n    config:\n      template: { __proto__: $input.evil }\n',
    });
    const result = await app.run('a', { evil: { admin: true } });
    expect(result.admin).toBeUndefined();
    expect(Object.keys(result)).toEqual(['__proto__']);
  });

  it('keeps the meaning of a result name when a later step has it as its id', async () => {
    const { app } = project({
      a: agent(template('one', 1, { result: 'x' }), template('x', 2), template('t', '$stepResult.x.value')),
    });
    expect(await app.run('a')).toEqual({ value: 1 });
  });

  it('gives each run its own copy of a literal', async () => {
    const { app } = project({ a: agent(template('t', { list: [1], inner: { n: 1 } })) });
    const first = await app.run('a');
    first.list.push(2);
    first.inner.n = 2;
    expect(await app.run('a')).toEqual({ list: [1], inner: { n: 1 } });
  });

  it('reads the identity and the run, and refuses to make up an identity', async () => {
    const { app } = project({
      a: agent(template('t', ['$identity.id', '$run.agentId', '$run.chatId', '$run.message'])),
    });
    const messages = [
      { role: 'user', parts: [{ type: 'text', text: 'hello' }] },
      { role: 'assistant', content: 'hi' },
    ];
    expect(await app.run('a', { messages }, { identity: createIdentity({ id: 'u1' }) })).toEqual({
      value: ['u1', 'a', null, 'hello'],
    });
    await expect(app.run('a', { messages })).rejects.toThrow('`$identity.id` has no value');
  });

  it('hands `$env` to a module, and keeps its value out of events and errors', async () => {
    vi.stubEnv('SHOP_TOKEN', 'tok-31337');
    const events: unknown[] = [];
    let received: unknown;
    const send = (input: any) => {
      received = input.header;
      throw new Error(`refused ${input.header}`);
    };
    const { app } = project(
      { a: agent(call('c', 'send', { header: 'Bearer $env.SHOP_TOKEN' })) },
      { modules: { send }, env: ['SHOP_TOKEN'] },
    );
    const error = await failureOf(app.run('a', {}, { onEvent: (event) => events.push(event) }));
    expect(received).toBe('Bearer tok-31337');
    expect(events.length).toBeGreaterThan(4);
    expect(JSON.stringify(events) + error.stack).not.toContain('tok-31337');
  });

  it('never takes what a user typed for a template', async () => {
    const { app } = project({
      a: agent(
        template('copy', { text: 'said: $input.text' }),
        step('sub', 'call-agent', { agentId: 'b', input: { text: '$stepResult.copy.text' } }),
      ),
      b: agent(template('t', { text: '${{ input.text + "!" }}' })),
    });
    const pieces = fc.constantFrom('$env.KEY', '${{ 1+1 }}', '$$input', '$input.text', '$', '{{', ' ', 'a');
    await fc.assert(
      fc.asyncProperty(fc.array(pieces), async (parts) => {
        const text = parts.join('');
        expect(await app.run('a', { text })).toEqual({ text: `said: ${text}!` });
      }),
      { seed: 1 },
    );
  });
});

describe('expressions', () => {
  it('gives plain JSON numbers', async () => {
    const values = [
      '${{ input.n + 1 }}',
      '${{ input.n / 2 }}',
      '${{ size(input.list) }}',
      '${{ sum(input.list.map(x, x * 2)) }}',
    ];
    expect(await render(values, { n: 7, list: [1, 2] })).toEqual([8, 3.5, 2, 6]);
  });

  it('asks with has() without reading what is missing', async () => {
    const text = '${{ has(input.a.b) && input.a.b > 1 }}';
    expect(await render(text, {})).toBe(false);
    expect(await render(text, { a: { b: null } })).toBe(false);
    expect(await render(text, { a: { b: 2 } })).toBe(true);
  });

  it('names the expression and its line when it fails', async () => {
    const error = await failureOf(render('${{ input.a * 2 }}', { a: 'text' }));
    expect(error.code).toBe('EXPRESSION_FAILED');
    expect(error.message).toMatch(/`input.a \* 2` failed: .*a\.yaml:8:/);
  });

  it('refuses a condition that turns out not to be a boolean', async () => {
    const { app } = project({ a: agent(template('t', 1, { if: '$input.flag' })) });
    await expect(app.run('a', { flag: 'false' })).rejects.toThrow(
      '`$input.flag` must be true or false, not text',
    );
  });

  it('takes a missing optional condition for false, and a missing optional list for empty', async () => {
    const input = { type: 'object', properties: { flag: { type: 'boolean' }, list: { type: 'array' } } };
    const each = step('each', 'foreach', { items: '$input.list', steps: [template('i', 1)] });
    const { app } = project({
      a: {
        input,
        ...agent(template('t', 1, { if: '$input.flag', result: 'one' }), { ...each, result: 'all' }),
      },
    });
    expect(await app.run('a', {})).toEqual({ all: { results: [], errors: [] } });
  });

  it('reads a condition from a block scalar', async () => {
    const { app } = project({
      a: 'workflow:\n  - id: t\n    type: output-generator\n    if: >\n      ${{ input.n > 1 &&\n      input.n < 5 }}\n    config: { template: ran }\n',
    });
    expect(await app.run('a', { n: 2 })).toEqual({ value: 'ran' });
  });
});
