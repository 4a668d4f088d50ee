import { Context, Executor } from '@beddel/core-executor';
import { BindingFileInvalidError, BindingSchemaMissingError } from '@beddel/decorator-bindings';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { bind, failure, load } from '../../test/project.ts';

const echo = (input) => input;
const AMOUNT = 'input_schema: { type: object, properties: { amount: { type: number } } }';
const INVALID = { code: 'SCHEMA_VALIDATION_ERROR' };

describe('schemas', () => {
  it('are enforced as written', async () => {
    const { executor } = await bind(echo, AMOUNT, 'output_schema: { type: object, required: [amount] }');
    expect(await executor.call('m', { amount: 1 })).toEqual({ amount: 1 });
    await expect(executor.call('m', { amount: '1' })).rejects.toMatchObject(INVALID);
    await expect(executor.call('m', {})).rejects.toMatchObject({ details: { phase: 'output' } });
  });

  it('allow any object when there are none', async () => {
    const { executor } = await bind(echo, 'auto_schema: false');
    expect(await executor.call('m', { any: [1] })).toEqual({ any: [1] });
  });

  it('may describe a list that the function returns', async () => {
    const { executor } = await bind(() => [1], 'output_schema: { type: array }');
    expect(await executor.call('m', {})).toEqual({ result: [1] });
  });

  it('keep sensitive fields out of events', async () => {
    const pin = '{ anyOf: [{ type: string, x-sensitive: true }, { type: "null" }] }';
    const { registry } = await bind(() => {}, `input_schema: { properties: { pin: ${pin} } }`);
    const events = [];
    await new Executor({ registry, onEvent: (event) => events.push(event) }).call('m', {
      pin: 'hunter2',
      user: 'u1',
    });
    expect(events[0].input).toEqual({ pin: '***REDACTED***', user: 'u1' });
  });

  const referring = (files) =>
    load('bindings:\n  - { module_id: m, target: app:echo, schema_ref: schemas/m.yaml }', files, {
      targets: { app: { echo } },
    });

  it('come from the file under schema_ref', async () => {
    const { executor } = await referring({ 'schemas/m.yaml': AMOUNT });
    await expect(executor.call('m', { amount: '1' })).rejects.toMatchObject(INVALID);
  });

  it('are reported in that file when it is wrong, and at schema_ref when it has none', async () => {
    const misspelt = await failure(referring({ 'schemas/m.yaml': `${AMOUNT}\noutputSchema: {}` }));
    expect(misspelt.diagnostics).toMatchObject([{ file: expect.stringMatching(/m\.yaml$/), line: 2 }]);
    expect(await failure(referring({ 'schemas/m.yaml': 'description: none' }))).toBeInstanceOf(
      BindingSchemaMissingError,
    );
    expect((await failure(referring({}))).diagnostics).toMatchObject([{ code: 'unreadable-file', line: 2 }]);
  });

  it.each(['true', 'strict'])(
    'come from the function, or else its file, with auto_schema: %s',
    async (mode) => {
      const fn = Object.assign((input) => input.n, { inputSchema: z.object({ n: z.number().default(3) }) });
      const app = { fn, inputSchema: { required: ['other'] }, outputSchema: { type: 'integer' } };
      const { executor } = await load(
        `bindings: [{ module_id: m, target: app:fn, auto_schema: ${mode} }]`,
        {},
        { targets: { app } },
      );
      expect(await executor.call('m', {})).toEqual({ result: 3 });
      await expect(executor.call('m', { n: 0.5 })).rejects.toMatchObject(INVALID);
    },
  );

  it('must be found when auto_schema asks for them', async () => {
    expect(await failure(bind(echo, 'auto_schema: true'))).toBeInstanceOf(BindingSchemaMissingError);
  });
});

describe('args', () => {
  it('spreads own fields and the context', async () => {
    const fn = vi.fn();
    await (await bind(fn, 'args: [b, a, toString, $context]')).executor.call('m', { a: 1, b: 2 });
    expect(fn.mock.calls).toEqual([[2, 1, undefined, expect.any(Context)]]);
  });

  it('are the input and the context when left out', async () => {
    const fn = vi.fn();
    await (await bind(fn)).executor.call('m', { a: 1 });
    expect(fn.mock.calls).toEqual([[{ a: 1 }, expect.any(Context)]]);
  });
});

describe('approval', () => {
  const when = (source) => `approval: { when: "\${{ ${source} }}" }`;

  it.each([
    [when('input.amount > 100'), { amount: 100 }, false],
    [when('input.amount > 100'), { amount: 101 }, true],
    [when('input.amount > 100'), { amount: '5' }, true],
    [when('input.amount > 100'), { amount: null }, true],
    [when('input.amount == 0'), {}, true],
    [when('input.amount'), { amount: 0 }, true],
    [when('has(input.amount) && input.amount > 100'), {}, false],
    ['approval: true', {}, true],
    ['approval: false', {}, false],
    ['approval: { roles: [manager] }', {}, true],
    ['annotations: { requires_approval: true }', {}, true],
  ])('under %s, for %j, is needed: %s', async (line, input, needed) => {
    const fn = vi.fn();
    const { executor } = await bind(fn, line);
    const outcome = await executor.call('m', input).catch((error) => error.code);
    expect([outcome, fn.mock.calls.length]).toEqual(needed ? ['APPROVAL_REQUIRED', 0] : [{}, 1]);
  });

  it('carries who may answer, and for how long', async () => {
    const { modules } = await bind(echo, 'approval: { roles: [manager], expires: 2h, message: Sure? }');
    expect(modules[0].approval).toEqual({ roles: ['manager'], expires: 7_200_000, message: 'Sure?' });
  });
});

it('stops a call at its timeout', async () => {
  const { executor } = await bind(() => new Promise(() => {}), 'timeout: 5ms');
  await expect(executor.call('m', {})).rejects.toMatchObject({ code: 'MODULE_TIMEOUT' });
});

it.each([
  ['outputSchema: {}', 'outputSchema', /did you mean `output_schema`/],
  ['output_schema:', 'output_schema', /it is empty/],
  ['output_schema: { type: strng }', 'strng', /did you mean .string/i],
  ['output_schema: { maxlength: 3 }', 'maxlength', /maxLength/],
  ['schema_ref: other.yaml', 'schema_ref', /keep one of them/],
  ['args: [amuont]', 'amuont', /did you mean `amount`/],
  ['args: [$ctx]', '$ctx', /`\$context`/],
  ['args: amount', 'amount', /must be a list/],
  ['timeout: -1', '-1', /duration/],
  ['approval:', 'approval', /it is empty/],
  ['approval: yes', 'yes', /must be `true`/],
  ['approval: { role: [a] }', 'role', /did you mean `roles`/],
  ['approval: { roles: [] }', '[] }', /at least one/],
  ['approval: { when: input.amount > 1 }', 'input.amount > 1', /one expression/],
  ['approval: { when: "${{ true }} ${{ true }}" }', '"${{ true }} ${{ true }}"', /one expression/],
  ['approval: { when: "${{ input.amont > 1 }}" }', 'input.amont', /did you mean `amount`/],
  ['approval: { when: "${{ amount > 1 }}" }', 'amount', /write `input.amount`/],
  ['approval: { when: "${{ input.amount = 1 }}" }', '=', /`==`/],
  ['annotations: { require_approval: true }', 'require_approval', /did you mean `requires_approval`/],
  ['annotations: { requires_approval: yes }', 'yes', /`true` or `false`/],
])('refuses %s', async (line, place, words) => {
  const error = await failure(bind(echo, AMOUNT, line));
  expect(error).toBeInstanceOf(BindingFileInvalidError);
  expect(error.diagnostics).toMatchObject([{ line: 5 }]);
  const [{ excerpt, column, length }] = error.diagnostics;
  expect(excerpt.slice(column - 1, column - 1 + length)).toBe(place);
  expect(error.message).toMatch(words);
});

it('refuses inputSchema for input_schema, rather than checking nothing', async () => {
  await expect(bind(echo, 'inputSchema: { type: object }')).rejects.toThrow('did you mean `input_schema`?');
});
