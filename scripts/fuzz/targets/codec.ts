import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { decode, encode } from '../../../packages/workflow-engine/src/values/codec.ts';
import type { Target } from '../target.ts';

const { value } = fc.letrec<{ value: unknown }>((tie) => {
  const inner = tie('value');
  const key = fc.oneof(fc.constantFrom('$beddel', 'value', 'name', '__proto__', 'toJSON'), fc.string());
  return {
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(
        fc.constantFrom(null, true, 'env', 'date', 'object', '\ud800'),
        fc.string({ unit: 'binary' }),
        // JSON has no negative zero, and nothing in an agent can tell it from zero.
        fc.double().map((number) => number + 0),
        fc.bigInt(),
        fc.date({ noInvalidDate: true }),
        fc.uint8Array(),
      ),
      fc.array(inner),
      fc.array(fc.tuple(key, inner)).map((entries) => Object.fromEntries(entries)),
      fc.array(fc.tuple(fc.string(), inner)).map((entries) => new Map(entries)),
      fc.array(fc.string()).map((items) => new Set(items)),
    ),
  };
});

/** What the journal keeps comes back as it was, whatever it looks like. */
export const codec: Target<unknown> = {
  inputs: value,
  check(kept) {
    assert.deepEqual(decode(JSON.parse(JSON.stringify(encode(kept)))), kept);
  },
  growing: {
    'a long list': (n) => Array.from({ length: n }, () => ({ $beddel: 'date' })),
    'a wide object': (n) => Object.fromEntries(Array.from({ length: n }, (_, key) => [`k${key}`, 1n])),
  },
};
