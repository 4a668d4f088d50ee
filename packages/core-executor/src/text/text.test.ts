import { nearest, parseDuration } from '@beddel/core-executor/internal';
import { expect, it } from 'vitest';

it.each([
  [0, 0],
  ['5000', 5000],
  ['500ms', 500],
  ['30 s', 30_000],
  ['1.5m', 90_000],
  ['1.1h', 3_960_000],
  ['1h30m', 5_400_000],
  ['7d', 604_800_000],
])('reads the duration %j', (value, ms) => {
  expect(parseDuration(value)).toBe(ms);
});

it.each([-1, Number.NaN, '', '-5s', 's', '5 weeks', '5sx', '1h30', null])(
  'reads no duration in %j',
  (value) => {
    expect(parseDuration(value)).toBeUndefined();
  },
);

it.each([
  ['lml', 'llm'],
  ['lmm', 'llm'],
  ['MAX_STEPS', 'maxSteps'],
  ['clasify', 'classify'],
  ['banana', undefined],
  ['y', undefined],
])('finds the name nearest to %s', (name, expected) => {
  expect(nearest(name, ['llm', 'maxSteps', 'classify', 'x'])).toBe(expected);
});
