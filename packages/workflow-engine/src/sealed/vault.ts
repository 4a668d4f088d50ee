import { compileSchema, type Module, type Schema } from '@beddel/core-executor';
import { callerError } from '../contract/errors.ts';
import { encode } from '../values/codec.ts';
import { copyOf } from '../values/copy.ts';
import { isPlaceholder, mapHolders, newPlaceholder, replacePlaceholders } from '../values/placeholder.ts';

export interface Sealed {
  readonly value: unknown;
  /** Whether its schema says `x-reveal: owner`. */
  readonly revealable: boolean;
}

/** Where a vault's values outlast the process. */
export interface VaultKeeper {
  keep(placeholder: string, sealed: Sealed): void;
  /** Undefined for a placeholder that is not of this run or its thread. */
  fetch(placeholder: string): Promise<Sealed | undefined>;
}

export function hasSensitive(schema: Schema | undefined): schema is Schema {
  return schema !== undefined && schema !== null && compileSchema(schema).hasSensitive;
}

/** Holds a run's sensitive values, while the run itself has only placeholders. It takes and gives copies. */
export class Vault {
  readonly #byPlaceholder: Map<string, Sealed> = new Map();
  /** A value always gets the same placeholder, so that a replay makes the ones that the journal has. */
  readonly #byValue: Map<string, string> = new Map();
  readonly #keeper: VaultKeeper | undefined;

  constructor(keeper?: VaultKeeper) {
    this.#keeper = keeper;
  }

  /** Takes in a value that was sealed before. */
  restore(placeholder: string, sealed: Sealed): void {
    this.#byPlaceholder.set(placeholder, sealed);
    this.#byValue.set(keyOf(sealed), placeholder);
  }

  /** Swaps each part that the schema marks for a placeholder. */
  seal(value: unknown, schema: Schema | undefined): unknown {
    if (!hasSensitive(schema)) return value;
    return compileSchema(schema).mapSensitive(value, (part, marker, marked) => {
      const sealed = { value: part, revealable: marked && marker['x-reveal'] === 'owner' };
      const known = this.#byValue.get(keyOf(sealed));
      if (known !== undefined) return known;
      const placeholder = newPlaceholder();
      const own = { ...sealed, value: copyOf(part) };
      this.restore(placeholder, own);
      this.#keeper?.keep(placeholder, own);
      return placeholder;
    });
  }

  /** Seals a run's input. Nothing has validated that yet, and each value costs far more than its text. */
  sealInput(input: unknown, schema: Schema | undefined, most: number): unknown {
    if (!hasSensitive(schema)) return input;
    let count = 0;
    compileSchema(schema).mapSensitive(input, (part) => {
      if (++count <= most) return part;
      throw callerError(
        'TOO_MANY_ITEMS',
        `The input has more sensitive values than \`limits.sealed\`, which is ${most}.`,
      );
    });
    return this.seal(input, schema);
  }

  /** Makes a call with its input opened, and gives its output sealed. Nowhere else in a run is a value in the clear. */
  async around(
    module: Module,
    input: unknown,
    call: (opened: unknown) => Promise<unknown>,
    isOpen = false,
  ): Promise<unknown> {
    const { inputSchema, outputSchema } = module;
    return this.seal(
      await call(!isOpen && hasSensitive(inputSchema) ? await this.#open(input, inputSchema) : input),
      outputSchema,
    );
  }

  /** Opens the placeholders that are whole values in the parts that the schema marks, and no others. */
  async #open(value: unknown, schema: Schema): Promise<unknown> {
    const compiled = compileSchema(schema);
    const inMarkedParts = (replace: (placeholder: string) => unknown): unknown =>
      compiled.mapSensitive(value, (part, _marker, marked) =>
        marked ? mapHolders(part, (text) => (isPlaceholder(text) ? replace(text) : text)) : part,
      );
    await this.#fetchAll(inMarkedParts);
    return inMarkedParts((placeholder) => {
      const sealed = this.#byPlaceholder.get(placeholder);
      if (sealed) return copyOf(sealed.value);
      throw callerError(
        'SEALED_UNKNOWN',
        'A sealed value was given that does not belong to this conversation.',
      );
    });
  }

  /** Opens all that it can, for the app's own code and for those who must see what they approve. */
  async unseal(value: unknown): Promise<unknown> {
    await this.#fetchAll((note) => replacePlaceholders(value, note));
    return replacePlaceholders(
      value,
      (placeholder) => copyOf(this.#byPlaceholder.get(placeholder)?.value) ?? placeholder,
    );
  }

  async #fetchAll(walk: (note: (placeholder: string) => string) => unknown): Promise<void> {
    const keeper = this.#keeper;
    if (!keeper) return;
    const missing = new Set<string>();
    walk((placeholder) => {
      if (!this.#byPlaceholder.has(placeholder)) missing.add(placeholder);
      return placeholder;
    });
    for (const placeholder of missing) {
      const sealed = await keeper.fetch(placeholder);
      if (sealed) this.restore(placeholder, sealed);
    }
  }
}

function keyOf({ value, revealable }: Sealed): string {
  return `${Number(revealable)}${JSON.stringify(encode(value))}`;
}
