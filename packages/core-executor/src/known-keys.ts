import { InvalidInputError } from './errors/call-errors.ts';
import { suggest } from './text/nearest.ts';

/** Under a misspelt name, an `acl`, an `approval` or an `identify` would silently leave a door open. */
export function refuseUnknownKeys(options: object, known: readonly string[], subject: string): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw new InvalidInputError(`${subject} has no \`${unknown}\`; ${suggest(unknown, known)}`);
}
