import type { Callee } from '../contract/frame.ts';
import { type Encoded, type EncodeSettings, encode } from '../values/codec.ts';
import type { StoredVault } from './stored-vault.ts';

/** Gives a run's values as its entries hold them: sealed, and with variables as their names. */
export class EntryValues {
  readonly #ofInput: EncodeSettings;
  readonly #ofOutput: EncodeSettings;
  readonly #vault: StoredVault | undefined;

  constructor(encoding: EncodeSettings, vault: StoredVault | undefined) {
    this.#ofInput = { ...encoding, isInput: true };
    this.#ofOutput = encoding;
    this.#vault = vault;
  }

  input(given: unknown): Encoded {
    return encode(given, this.#ofInput);
  }

  /** The executor has the input opened, and the journal must not. */
  finalInput(final: unknown, { module }: Callee): Encoded {
    return this.input(this.#vault ? this.#vault.seal(final, module.inputSchema) : final);
  }

  output(output: unknown): Encoded {
    return encode(output, this.#ofOutput);
  }

  /** An output that a person gave in place of the module's. */
  suppliedOutput(output: unknown, { module }: Callee): Encoded {
    return this.output(this.#vault ? this.#vault.seal(output, module.outputSchema) : output);
  }
}
