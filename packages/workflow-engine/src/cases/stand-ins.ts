import { compileSchema, type Module, type Schema } from '@beddel/core-executor';
import { hasSensitive, Vault } from '../sealed/vault.ts';
import { digest } from '../values/owner.ts';
import { isPlaceholder } from '../values/placeholder.ts';
import { written } from './case.ts';

const ANY_STAND_IN = /sealed_[0-9a-f]{24}|\$env\./;

/** What a replay reads for a variable. */
export function standInFor(variable: string): string {
  return `$env.${variable}`;
}

/** A schema would refuse a stand-in where it accepts the real value. */
export function holdsStandIn(value: unknown): boolean {
  return ANY_STAND_IN.test(JSON.stringify(written(value)) ?? '');
}

/** A replay's vault. It has no real values, so it opens nothing. */
export class EmptyVault extends Vault {
  /** What reached a sensitive field without having been sealed before. */
  readonly metInClear: unknown[] = [];

  /** The same value always gets the same placeholder, which tells no more than the files that it came from. */
  override seal(value: unknown, schema: Schema | undefined): unknown {
    if (!hasSensitive(schema)) return value;
    return compileSchema(schema).mapSensitive(value, (part) => {
      if (isPlaceholder(part) || (typeof part === 'string' && /^\$env\.\w+$/.test(part))) return part;
      this.metInClear.push(part);
      return `sealed_${Buffer.from(digest(JSON.stringify(written(part))), 'base64url').toString('hex', 0, 12)}`;
    });
  }

  override async around(
    module: Module,
    input: unknown,
    call: (opened: unknown) => Promise<unknown>,
  ): Promise<unknown> {
    return this.seal(await call(input), module.outputSchema);
  }
}
