import { inspect } from 'node:util';
import {
  Context,
  compileSchema,
  PublicError,
  redactSensitive,
  REDACTED_VALUE as X,
} from '@beddel/core-executor';
import { Type } from '@sinclair/typebox';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { failure, nested, object, setUp, throwing } from '../../test/set-up.ts';

const secret = { type: 'string', 'x-sensitive': true };
const zodSecret = z.string().meta({ 'x-sensitive': true });
const login = object({ password: secret });
const shown = (value) => inspect(value, { depth: null, showHidden: true, maxStringLength: null });

it('finds the secrets in 20,000 rows that share one wide table', async () => {
  const table = Object.fromEntries(Array.from({ length: 20_000 }, (_, at) => [`k${at}`, `secret ${at}`]));
  const rows = Array.from({ length: 20_000 }, () => ({ table }));
  const { executor } = setUp({
    a: { inputSchema: { 'x-sensitive': true }, execute: throwing(new Error('Not secret 19999')) },
  });
  expect((await failure(executor.call('a', rows))).message).toBe(`Not ${X}`);
});

describe('redactSensitive', () => {
  it.each<any>([
    ['a field', login, { password: 's', user: 'u' }, { password: X, user: 'u' }],
    ['no null', login, { password: null }, { password: null }],
    ['the root', secret, 's', X],
    ['any branch', { anyOf: [object({ password: true }), login] }, { password: 's' }, { password: X }],
    ['allOf', { allOf: [login] }, { password: 's' }, { password: X }],
    ['a conditional', { if: false, else: login }, { password: 's' }, { password: X }],
    [
      'a reference',
      { $defs: { secret }, properties: { a: { $ref: '#/$defs/secret' } } },
      { a: 's' },
      { a: X },
    ],
    [
      'recursion',
      { properties: { pin: secret, next: { $ref: '#' } } },
      { next: { next: { pin: 1 } } },
      { next: { next: { pin: X } } },
    ],
    [
      'other properties',
      { properties: { a: true }, additionalProperties: secret },
      { a: 1, b: 2 },
      { a: 1, b: X },
    ],
    [
      'patterns',
      { patternProperties: { '^k': secret, '^n': true } },
      { n: 1, k1: 2, z: 3, k2: 4 },
      { n: 1, k1: X, z: 3, k2: X },
    ],
    ['a tuple', { prefixItems: [true, secret] }, [1, 2, 3], [1, X, 3]],
    ['the rest of a tuple', { prefixItems: [true], items: secret }, [1, 2, 3], [1, X, X]],
    ['lists of lists', { items: { items: login } }, [[{ password: 's' }]], [[{ password: X }]]],
    ['a part of the wrong shape', object({ login }), { login: '{"password":"s"}' }, { login: X }],
    ['no other branch of a union', { anyOf: [login, { type: 'string' }] }, 'guest', 'guest'],
    [
      'a TypeBox record',
      Type.Record(Type.String(), Type.Tuple([Type.String(secret)])),
      { a: ['s'] },
      { a: [X] },
    ],
    [
      'zod',
      z.object({ a: zodSecret.optional(), b: z.array(zodSecret.nullable()), c: zodSecret.transform(Number) }),
      { a: 's', b: ['s'], c: '1' },
      { a: X, b: [X], c: X },
    ],
    ['all, when marks cannot be read', mini.object({ a: mini.string() }), { a: 's' }, X],
    ['sensitive keys', z.object({ a: z.record(zodSecret, z.number()) }), { a: { key: 1 } }, { a: X }],
    [
      'a prefixed field',
      {},
      { a: [{ _secret_x: { y: 1 }, _secret_y: null }] },
      { a: [{ _secret_x: X, _secret_y: null }] },
    ],
  ])('hides %s', (_name, schema, value, expected) => {
    const before = structuredClone(value);
    expect(redactSensitive(value, schema)).toEqual(expected);
    expect(value).toEqual(before);
  });

  it('makes JSON of anything', () => {
    const value: any = { password: 's', big: 1n, at: new Date(0), map: new Map([[1, 2]]), run() {} };
    value.self = value;
    Object.defineProperty(value, 'trap', { enumerable: true, get: throwing(new Error('x')) });
    expect(redactSensitive(value, login)).toEqual({
      password: X,
      big: '1',
      at: '1970-01-01T00:00:00.000Z',
      map: '[Map of 1]',
      self: '[Circular]',
      trap: '[Unreadable]',
    });
    expect(JSON.stringify(redactSensitive(nested(20_000)))).toContain('[Too deep]');
    expect(JSON.stringify(redactSensitive(JSON.parse('{"__proto__":{"a":1}}')))).toBe(
      '{"__proto__":{"a":1}}',
    );
  });

  it.each(['k', '_secret_'])('cuts short a value that repeats one table of `%s` keys', (prefix) => {
    const table = Object.fromEntries(Array.from({ length: 20_000 }, (_, at) => [prefix + at, at]));
    const copies = redactSensitive(new Array(20_000).fill(table)) as unknown[];
    expect(copies.filter((copy) => copy !== '[Repeated]').length).toBeLessThan(20);
  });

  it('hides a marked part whatever it is shown as, and wherever else it stands', () => {
    const shared = { password: 's' };
    const value: any = { open: shared, at: new Date(0), error: new Error('s'), login: shared };
    value.self = value;
    const schema = object({ at: login, error: object({ message: secret }), login, self: login });
    expect(redactSensitive(value, schema)).toEqual({
      open: { password: 's' },
      at: X,
      error: { name: 'Error', message: X },
      login: { password: X },
      self: X,
    });
  });

  it('copies JSON without marks as it is', () => {
    const property = fc.property(
      fc.jsonValue(),
      (value) => JSON.stringify(redactSensitive(value)) === JSON.stringify(value),
    );
    fc.assert(property, { seed: 1 });
  });
});

describe('mapSensitive', () => {
  it('replaces each part once, gives its marker, and copies only what it changes', () => {
    const marker = { ...secret, 'x-reveal': 'owner' };
    const schema = compileSchema({ allOf: [object({ pin: marker }), object({ pin: marker })] });
    const value = { pin: '1', other: {} };
    const mapped: any = schema.mapSensitive(value, (part, mark) => `${part} for ${mark['x-reveal']}`);
    expect(mapped.pin).toBe('1 for owner');
    expect(mapped.other).toBe(value.other);
    expect(schema.mapSensitive(value, (part) => part)).toBe(value);
    expect([schema.hasSensitive, compileSchema({ $defs: { secret } }).hasSensitive]).toEqual([true, false]);
  });
});

describe('a sensitive value', () => {
  const password = 'hunter "two" & co';

  it.each<any>([
    ['a message', (value) => new TypeError(`bad ${value}`)],
    ['a cause', (value) => new Error('bad', { cause: new Error(value) })],
    ['details', (value) => new PublicError('bad', { details: { sent: [{ [value]: value }] } })],
    ['a list of errors', (value) => new AggregateError([new Error(value)])],
    ['a DOMException', (value) => new DOMException(value, 'DataError')],
    ['JSON', (value) => new Error(JSON.stringify({ value }))],
    [
      'a URL',
      (value) =>
        Object.assign(new Error('bad'), {
          url: new URL(`https://example.com/?p=${encodeURIComponent(value)}`),
        }),
    ],
    [
      'a cycle',
      (value) => {
        const error = new Error(value);
        error.cause = error;
        return error;
      },
    ],
    ['thrown text', (value) => value],
  ])('is blanked in %s, for the caller, hooks, events and logs', async (_name, make) => {
    const heard: unknown[] = [];
    const execute = (input) => {
      const error = make(input.password);
      delete input.password;
      throw error;
    };
    const onError = (_id, _input, error) => {
      heard.push(error);
      throw new Error(password);
    };
    const { executor, events, logs } = setUp(
      { a: { inputSchema: login, execute } },
      { middlewares: [{ onError }] },
    );
    const error = await failure(executor.call('a', { password }));
    expect(error.constructor).toBe(make('').constructor);
    expect(shown([error, heard, events, logs])).not.toContain('hunter');
    expect(shown(error)).toContain(X);
  });

  it('leaves an error that does not hold it alone', async () => {
    const error = new Error('wrong password');
    expect(
      await failure(
        setUp({ a: { inputSchema: login, execute: throwing(error) } }).executor.call('a', { password }),
      ),
    ).toBe(error);
  });

  it.each<any>([
    [object({ password: { ...secret, maxLength: 3, enum: ['a'] } }), { password }],
    [
      z.object({ password: zodSecret.refine(() => false, { error: ({ input }) => `${input} is weak` }) }),
      { password },
    ],
    [object({ keys: { 'x-sensitive': true, additionalProperties: false } }), { keys: { [password]: 1 } }],
  ])('is in no issue or event when it fails validation (%#)', async (inputSchema, input) => {
    const { executor, events } = setUp({ a: { inputSchema, execute() {} } });
    const error = await failure(executor.call('a', input));
    expect(error.code).toBe('SCHEMA_VALIDATION_ERROR');
    expect(shown([error, events, executor.validate('a', input)])).not.toContain('hunter');
  });

  it('reaches modules and the caller, but no event, however it is passed on', async () => {
    const outer = {
      inputSchema: login,
      execute: (input, context) =>
        context.call('echo', { note: `is ${input.password}`, also: input._secret_a }),
    };
    const { executor, events } = setUp({ outer, echo: (input) => input });
    expect(await executor.call('outer', { password, _secret_a: 'hunter3' })).toEqual({
      note: `is ${password}`,
      also: 'hunter3',
    });
    expect(events.at(-1)).toMatchObject({ output: { note: `is ${X}`, also: X } });
    expect(shown(events)).not.toContain('hunter');
  });

  it('is hidden in an output, and in the input that hooks may log', async () => {
    const { executor, ends } = setUp({
      a: {
        inputSchema: login,
        outputSchema: object({ token: secret }),
        execute: (_input, context) => ({ token: 'abcdef', logged: context.redactedInputs }),
      },
    });
    expect(await executor.call('a', { password })).toEqual({ token: 'abcdef', logged: { password: X } });
    expect(ends()[0]!.output).toEqual({ token: X, logged: { password: X } });
  });

  it('is hidden under a key that is itself blanked', async () => {
    const { executor, ends } = setUp({
      a: {
        inputSchema: object({ patient: secret }),
        outputSchema: { patternProperties: { '^\\d+$': { 'x-sensitive': true } } },
        execute: ({ patient }) => ({ [patient]: { diabetic: true } }),
      },
    });
    await executor.call('a', { patient: '90417' });
    expect(ends()[0]!.output).toEqual({ [X]: X });
  });

  it('is hidden in a database row, which keeps its fields and their old values under other names', async () => {
    class Row {
      values = { id: 7, password };
      previous = { id: 7, password: 'hunter1' };
      get id() {
        return this.values.id;
      }
      get password() {
        return this.values.password;
      }
      toJSON() {
        return { ...this.values, renamed: this.password };
      }
    }
    const { executor, ends } = setUp({ a: { outputSchema: login, execute: () => new Row() } });
    await executor.call('a', {});
    const hidden = { id: 7, password: X };
    expect([ends()[0]!.output, redactSensitive(new Row(), login)]).toEqual([hidden, hidden]);
  });

  describe('behind a getter', () => {
    const rows = (field: string): [string, () => any][] => {
      class Backed {
        id = 7;
        stored = password;
        get [field]() {
          return this.stored;
        }
        get orders() {
          return expect.unreachable();
        }
      }
      class Closed {
        id = 7;
        #stored = password;
        get [field]() {
          return this.#stored;
        }
      }
      class Listing extends Backed {
        toJSON() {
          return { id: this.id, [field]: this.stored };
        }
      }
      class Discreet extends Backed {
        toJSON() {
          return { id: this.id };
        }
      }
      return [Backed, Closed, Listing, Discreet].map((Row) => [`${field} of ${Row.name}`, () => new Row()]);
    };
    class Page {
      #rows: object[];
      constructor(row: object) {
        this.#rows = [row];
      }
      get rows() {
        return this.#rows;
      }
      toJSON() {
        return { rows: this.#rows };
      }
    }

    it.each([...rows('password'), ...rows('_secret_pin')])('is hidden as the %s', async (_name, make) => {
      const schema = object({ rows: { items: { properties: { id: true, password: secret } } } });
      const { executor, events } = setUp({
        a: { inputSchema: schema, execute: throwing(new Error(`Not ${password}`)) },
      });
      expect((await failure(executor.call('a', new Page(make())))).message).toBe(`Not ${X}`);
      expect(shown([events, redactSensitive(new Page(make()), schema)])).not.toContain(password);
    });

    it('is blanked when the row is marked as a whole', async () => {
      const { executor } = setUp({
        a: { inputSchema: { 'x-sensitive': true }, execute: throwing(new Error(`Not ${password}`)) },
      });
      expect((await failure(executor.call('a', new Page({ password })))).message).toBe(`Not ${X}`);
    });

    it('does not come out of an unmarked row that refers to the marked one', () => {
      class Address {
        city = 'Oslo';
        parent = { password };
        toJSON() {
          return { city: this.city };
        }
      }
      expect(redactSensitive({ password, address: new Address() }, login)).toEqual({
        password: X,
        address: { city: 'Oslo' },
      });
    });
  });

  const blank = async (text: string, secrets: string[]) =>
    failure(setUp({ a: throwing(text) }).executor.call('a', {}, Context.create({ secrets })));

  it('is blanked as a whole word when short, and as one piece when it overlaps another', async () => {
    expect(await blank('42 in 1427', ['42', ''])).toBe(`${X} in 1427`);
    expect(await blank('<abcdef>', ['abcd', 'cdef'])).toBe(`<${X}>`);
  });

  it('is blanked at the very end of a text, and beside a longer secret of an inner call', async () => {
    expect(await blank('is èbcd', ['hbcdef', 'èbcd'])).toBe(`is ${X}`);
    const { executor } = setUp({ a: { inputSchema: login, execute: throwing('42') } });
    expect(await failure(executor.call('a', { password }, Context.create({ secrets: ['42'] })))).toBe(X);
  });

  it('never survives in text, whatever its length', async () => {
    const text = (minLength: number) =>
      fc.string({ unit: fc.constantFrom('a', 'b', 'é', '('), minLength, maxLength: 70, size: 'max' });
    const property = fc.asyncProperty(
      fc.array(fc.tuple(text(4), text(0)), { minLength: 1 }),
      async (pairs) => {
        const secrets = pairs.map(([each]) => each);
        const blanked = await blank(pairs.flat().join(''), secrets);
        return !secrets.some((each) => blanked.includes(each));
      },
    );
    await fc.assert(property, { seed: 1 });
  });
});
