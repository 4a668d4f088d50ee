import { InvalidInputError, nearest } from '@beddel/core-executor';

/** A misspelt `approval` or `identify` would silently leave a door open. */
export function refuseUnknownKeys(options: object, known: readonly string[], subject: string): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const likely = nearest(unknown, known);
  const help = likely ? `Did you mean \`${likely}\`?` : `It has ${known.join(', ')}.`;
  throw new InvalidInputError(`${subject} has no option \`${unknown}\`. ${help}`);
}
