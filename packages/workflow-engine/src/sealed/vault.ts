import { compileSchema, type Module, type Schema } from '@beddel/core-executor';
import { callerError } from '../contract/errors.ts';
import { copyOf } from '../values/copy.ts';
import { isPlaceholder, mapHolders, newPlaceholder, replacePlaceholders } from '../values/placeholder.ts';
import { instancesIn, keyOf } from './value-key.ts';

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
  /** Instances are told apart even if they are stored alike. */
  readonly #byInstances: Map<string, string> = new Map();
  /** For a placeholder whose value is stored like an earlier one's, that earlier one. */
  readonly #twins: Map<string, string> = new Map();
  readonly #keeper: VaultKeeper | undefined;

  constructor(keeper?: VaultKeeper) {
    this.#keeper = keeper;
  }

  /** Takes in a value of this run's. A run that stays in memory is given some again. */
  restore(placeholder: string, sealed: Sealed): void {
    if (this.#byPlaceholder.has(placeholder)) this.#byPlaceholder.set(placeholder, sealed);
    else this.#add(placeholder, sealed, keyOf(sealed.value, sealed.revealable));
  }

  #add(placeholder: string, sealed: Sealed, key: string): void {
    this.#byPlaceholder.set(placeholder, sealed);
    const first = this.#byValue.get(key);
    if (first === undefined) this.#byValue.set(key, placeholder);
    else this.#twins.set(placeholder, first);
  }

  /** Swaps each part that the schema marks for a placeholder. */
  seal(value: unknown, schema: Schema | undefined): unknown {
    if (!hasSensitive(schema)) return value;
    return compileSchema(schema).mapSensitive(value, (part, marker, marked) =>
      this.#placeholderOf(part, marked && marker['x-reveal'] === 'owner'),
    );
  }

  #placeholderOf(value: unknown, revealable: boolean): string {
    const key = keyOf(value, revealable);
    const instances = instancesIn(value);
    const exact = instances.length > 0 ? `${instances} ${key}` : undefined;
    const known = exact ? this.#byInstances.get(exact) : this.#byValue.get(key);
    if (known !== undefined) return known;
    const placeholder = newPlaceholder();
    const sealed = { value: copyOf(value), revealable };
    this.#add(placeholder, sealed, key);
    if (exact) this.#byInstances.set(exact, placeholder);
    this.#keeper?.keep(placeholder, sealed);
    return placeholder;
  }

  /** A value as it reads in any process, since a resumed run cannot tell twins apart. */
  withoutTwins(value: unknown): unknown {
    return this.#twins.size === 0
      ? value
      : replacePlaceholders(value, (each) => this.#twins.get(each) ?? each);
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
    const inMarkedParts = (replace: (text: string) => unknown): unknown =>
      compiled.mapSensitive(value, (part, _marker, marked) => (marked ? mapHolders(part, replace) : part));
    await this.#fetchAll(inMarkedParts);
    return inMarkedParts((text) => {
      const sealed = this.#byPlaceholder.get(text);
      if (sealed) return copyOf(sealed.value);
      if (!isPlaceholder(text)) return text;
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

  async #fetchAll(walk: (note: (text: string) => string) => unknown): Promise<void> {
    const keeper = this.#keeper;
    if (!keeper) return;
    const missing = new Set<string>();
    walk((text) => {
      if (!this.#byPlaceholder.has(text) && isPlaceholder(text)) missing.add(text);
      return text;
    });
    for (const placeholder of missing) {
      const sealed = await keeper.fetch(placeholder);
      if (!sealed) continue;
      // An earlier turn's value is fetched only when it is opened, so as a twin it would differ between processes.
      this.#byPlaceholder.set(placeholder, sealed);
      this.#byValue.set(keyOf(sealed.value, sealed.revealable), placeholder);
    }
  }
}
