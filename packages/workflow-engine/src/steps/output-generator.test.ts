import { outputPrimitive } from '@beddel/workflow-engine';
import { findJson } from '@beddel/workflow-engine/internal';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { agent, project, step } from '../../test/project.ts';

const read = (text: unknown) =>
  project({ a: agent(step('j', 'output-generator', { json: '$input.text' })) }).app.run('a', { text });

it.each([
  ['plain', '{"a":1}', { a: 1 }],
  ['fenced', 'Sure [1]:\n```json\n{"a":"}"}\n```\nDone.', { a: '}' }],
  ['within prose', 'As {asked} in [1], here: {"a":[1,{"b":"\\""}]}. Bye!', { a: [1, { b: '"' }] }],
  ['after a stray bracket', 'Items [1 of 2: {"a":1}', { a: 1 }],
  ['holding a fence', 'So: {"code":"```x```"}', { code: '```x```' }],
  ['holding a fence with JSON in it', 'So: {"code":"```json [1] ```"}', { code: '```json [1] ```' }],
  [
    'fenced, and holding a fence',
    'See [1, 2, 3, 4, 5, 6, 7]: ```json\n{"a":"```[]```"}\n```',
    { a: '```[]```' },
  ],
  ['a list', 'Here: [1, 2]', { value: [1, 2] }],
  ['already a value', { a: 1 }, { a: 1 }],
])('reads JSON that is %s', async (_, text, expected) => {
  expect(await read(text)).toEqual(expected);
});

it.each([
  ['prose', 'There is none.'],
  ['a value that is cut short', '{"order": {"id": 1}, "total": 1'],
  ['a list that is cut short', '[{"id": 1}, {"id": 2'],
  ['a broken value with a good part', '{"order": {"id": 1}, oops}'],
  ['a megabyte of braces', '{'.repeat(2 ** 20)],
  ['a megabyte of open lists', '[1'.repeat(2 ** 19)],
])('finds no JSON in %s', async (_, text) => {
  await expect(read(text)).rejects.toMatchObject({ code: 'JSON_NOT_FOUND' });
});

it('finds any object again within prose', () => {
  const prose = fc.stringMatching(/^[a-z .,:"\n]*$/);
  fc.assert(
    fc.property(prose, fc.dictionary(fc.string(), fc.jsonValue()), prose, (before, value, after) => {
      const json = JSON.stringify(value);
      expect(JSON.stringify(findJson(`So ${before}${json}${after}`))).toBe(json);
    }),
    { seed: 2 },
  );
});

it('works as a plain handler', async () => {
  const context = { input: { name: '$stepResult.x' }, variables: new Map([['x', { n: 1 }]]) };
  expect(await outputPrimitive({ template: { who: '$input.name', n: '$stepResult.x.n' } }, context)).toEqual({
    who: '$stepResult.x',
    n: 1,
  });
});
