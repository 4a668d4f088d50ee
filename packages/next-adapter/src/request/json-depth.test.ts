import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { nestsDeeperThan } from './json-depth.ts';

const depthOf = (value: unknown): number =>
  typeof value === 'object' && value !== null ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;

it('finds the depth of the parsed value, whatever its strings hold', async () => {
  const stringUnit = fc.constantFrom('"', '\\', '[', ']', '{', '}', 'a');
  await fc.assert(
    fc.property(fc.jsonValue({ stringUnit, depthSize: 'large' }), (value) => {
      const json = JSON.stringify([value]);
      expect(nestsDeeperThan(json, depthOf(value) + 1)).toBe(false);
      expect(nestsDeeperThan(json, depthOf(value))).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('comes to an end in a string that never closes', () => {
  expect(nestsDeeperThan('["[[[\\"', 1)).toBe(false);
});
