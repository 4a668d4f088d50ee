export interface Random {
  int(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
}

/** Numbers that depend on the seed alone, from a linear congruential generator's upper bits. */
export function randomFrom(seed: number): Random {
  let state = Math.imul(seed, 2654435761);
  const int = (min: number, max: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return min + Math.floor((state / 2 ** 32) * (max - min + 1));
  };
  return { int, pick: (items) => items[int(0, items.length - 1)]! };
}
