import { InvalidInputError } from '@beddel/core-executor';
import { nearest } from '@beddel/core-executor/internal';

/**
 * Refuses an option that is nearly one of `names`: under a misspelt name, an `acl` or an `identify` would
 * leave the app open. Other keys pass, since one object of options serves several packages.
 */
export function refuseMisspeltOptions(options: object, names: readonly string[]): void {
  for (const key of Object.keys(options)) {
    const likely = names.includes(key) ? undefined : nearest(key, names);
    if (likely) throw new InvalidInputError(`There is no option \`${key}\`. Did you mean \`${likely}\`?`);
  }
}
