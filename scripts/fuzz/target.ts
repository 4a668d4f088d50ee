import * as fc from 'fast-check';

/** Something of ours that reads input. */
export interface Target<Input = string> {
  readonly inputs: fc.Arbitrary<Input>;
  /** Throws if the reader crashes on this input, or gives a wrong value. A refusal of its own is fine. */
  check(input: Input): void | Promise<void>;
  /** Hard inputs whose size follows `n`, by name. Checking one must take linear time. */
  readonly growing: Readonly<Record<string, (n: number) => Input>>;
}

/** Text made mostly of a language's own pieces, which gets further into a parser than noise does. */
export function textOf(pieces: readonly string[], maxLength = 16): fc.Arbitrary<string> {
  const piece = fc.oneof(
    { weight: 15, arbitrary: fc.constantFrom(...pieces) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 2 }) },
  );
  return fc.array(piece, { maxLength, size: 'max' }).map((parts) => parts.join(''));
}

/** Each piece over and over, and then something that ends the run. */
export function repeating(...pieces: string[]): Target['growing'] {
  return Object.fromEntries(
    pieces.map((piece) => [JSON.stringify(piece), (n: number) => `${piece.repeat(n)}!`]),
  );
}

export async function fuzz<Input>(target: Target<Input>, settings: fc.Parameters<[Input]>): Promise<void> {
  await fc.assert(
    fc.asyncProperty(target.inputs, async (input) => target.check(input)),
    settings,
  );
}
