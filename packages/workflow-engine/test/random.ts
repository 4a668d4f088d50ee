import * as fc from 'fast-check';

export interface Random {
  int(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
}

/** Numbers that depend on the seed alone. */
export function randomFrom(seed: number): Random {
  const pool = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 2000 });
  let next = 0;
  const int = (min: number, max: number) => min + (pool[next++ % pool.length]! % (max - min + 1));
  return { int, pick: (items) => items[int(0, items.length - 1)]! };
}
