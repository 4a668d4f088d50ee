import { compileSchema, InvalidSchemaError } from '@beddel/core-executor';
import { Type as Type034 } from '@sinclair/typebox';
import Type from 'typebox';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { nested, object, thrownBy } from '../../test/set-up.ts';

const issues = (schema, value) => (compileSchema(schema).validate(value) as any).errors;

describe('a schema', () => {
  it.each<any>([
    ['an enum with a type', { type: 'string', enum: ['a'] }, 'a', 'z'],
    ['a closed object', object({ a: true }, { additionalProperties: false }), { a: 1 }, { a: 1, b: 2 }],
    ['a decimal multiple', { multipleOf: 0.01 }, 19.99, 19.995],
    ['a format', { format: 'email' }, 'a@example.com', 'a'],
    ['a required name that objects inherit', { required: ['toString'] }, { toString: 1 }, {}],
    [
      'an optional name that objects inherit',
      { properties: { valueOf: { type: 'number' } } },
      {},
      { valueOf: 'x' },
    ],
    ['a pattern with a needless escape', { pattern: '^\\d\\-\\d$' }, '1-2', '12'],
    [
      'unique items',
      { uniqueItems: true },
      [1, '1', { a: 1 }],
      [
        { a: 1, b: 2 },
        { b: 2, a: 1 },
      ],
    ],
    ['a reference', { $defs: { n: { type: 'number' } }, items: { $ref: '#/$defs/n' } }, [1], ['x']],
    ['extensions and annotations', { type: 'integer', format: 'int64', 'x-unit': 'kg', example: 1 }, 1, 1.5],
    ['a TypeBox 0.34 Date', Type034.Object({ at: Type034.Date() }), { at: new Date() }, { at: 'today' }],
    ['TypeBox 0.34 bytes', Type034.Uint8Array(), new Uint8Array(1), [0]],
    ['a TypeBox 0.34 tuple', Type034.Tuple([Type034.String()]), ['a'], ['a', 'b']],
    [
      'TypeBox 0.34 recursion',
      Type034.Object({ tree: Type034.Recursive((self) => Type034.Array(self)) }),
      { tree: [[]] },
      { tree: [[1]] },
    ],
    [
      'a TypeBox 1 refinement',
      Type.Object({ n: Type.Optional(Type.Refine(Type.Number(), (n) => n > 0)) }),
      { n: 1 },
      { n: 0 },
    ],
    ['zod', z.object({ n: z.int() }), { n: 1 }, { n: 1.5 }],
  ])('checks %s', (_name, schema, good, bad) => {
    expect(compileSchema(schema).validate(good)).toEqual({ value: good });
    expect(issues(schema, bad).length).toBeGreaterThan(0);
  });

  it('is compiled once, and applies no default', () => {
    const schema = { properties: { n: { default: 1 } } };
    expect(compileSchema(schema)).toBe(compileSchema(schema));
    expect(compileSchema(schema).validate({})).toEqual({ value: {} });
  });

  it('says where each issue is and what would be right', () => {
    const schema = object(
      { id: true, 'a/b': { items: { enum: ['x', 2] } } },
      { additionalProperties: false },
    );
    expect(issues(schema, { 'a/b': ['x', 'wrong'], extra: 1 })).toEqual([
      { path: '/id', message: 'is required' },
      { path: '/extra', message: 'is not allowed' },
      { path: '/a~1b/1', message: 'must be one of "x", 2' },
    ]);
  });

  it('explains a huge bad list in a few issues', () => {
    expect(issues({ uniqueItems: true }, Array(200_000).fill(1))).toHaveLength(1);
    expect(issues({ items: { type: 'string' } }, Array(200_000).fill(1))).toHaveLength(8);
  });

  it('refuses a value that a recursive schema cannot follow to its end', async () => {
    const chain: any = z.object({ next: z.lazy(() => chain).optional() });
    for (const schema of [chain, { properties: { next: { $ref: '#' } } }]) {
      expect((await compileSchema(schema).validate(nested(100_000))).errors![0]!.message).toContain(
        'too deeply',
      );
    }
  });

  it('gives both sides of a zod schema as JSON Schema', () => {
    const { json, parsedJson } = compileSchema(z.object({ n: z.number().default(1), at: z.date() })) as any;
    expect([json.required, parsedJson.required, json.properties.at]).toEqual([['at'], ['n', 'at'], {}]);
  });

  const cyclic: any = {};
  cyclic.not = cyclic;

  it.each<any>([
    [object({ a: { type: 'strng' } }), ['properties', 'a', 'type'], 'did you mean `string`'],
    [{ anyOf: [{ maxlength: 3 }] }, ['anyOf', 0, 'maxlength'], 'did you mean `maxLength`'],
    [{ name: { type: 'string' } }, ['name'], 'under `properties`'],
    [object({ a: 'string' }), ['properties', 'a'], '{ type: string }'],
    [object({ a: { required: true } }), ['properties', 'a', 'required'], 'list of property names'],
    [{ minimum: '3' }, ['minimum'], 'a number'],
    [{ type: ['string', null] }, ['type'], 'in quotes'],
    [{ nullable: true }, ['nullable'], "'null'"],
    [{ format: 'emial' }, ['format'], 'did you mean `email`'],
    [{ pattern: '(' }, ['pattern'], 'regular expression'],
    [{ 'x-sensitive': 'true' }, ['x-sensitive'], 'true or false'],
    [{ items: { $ref: '#/$defs/gone' } }, ['items', '$ref'], 'leads nowhere'],
    [{ $ref: 'other.json' }, ['$ref'], 'leads nowhere'],
    [cyclic, ['not', 'not', 'not', 'not'], 'recurse with'],
    [null, [], 'plain object'],
  ])('is refused when it cannot mean what it says (%#)', (schema, path, help) => {
    const error = thrownBy(() => compileSchema(schema));
    expect(error).toBeInstanceOf(InvalidSchemaError);
    expect(error.path).toEqual(path);
    expect(error.message).toContain(help);
  });
});
