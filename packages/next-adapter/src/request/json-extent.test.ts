import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { extentOf, mayHaveMoreNodes } from './json-extent.ts';

const depthOf = (value: unknown): number =>
  typeof value === 'object' && value !== null ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
const nodesOf = (value: unknown): number =>
  typeof value === 'object' && value !== null
    ? Object.values(value).reduce((sum, item) => sum + nodesOf(item), 1)
    : 0;

it('finds the extent of the parsed value, whatever its strings hold', async () => {
  const stringUnit = fc.constantFrom('"', '\\', '[', ']', '{', '}', 'a');
  await fc.assert(
    fc.property(fc.jsonValue({ stringUnit, depthSize: 'large' }), (value) => {
      expect(extentOf(JSON.stringify(value))).toEqual({ depth: depthOf(value), nodes: nodesOf(value) });
      expect(mayHaveMoreNodes(JSON.stringify(value), nodesOf(value) - 1)).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('comes to an end in a string that never closes', () => {
  expect(extentOf('["[[[\\"')).toEqual({ depth: 1, nodes: 1 });
});
