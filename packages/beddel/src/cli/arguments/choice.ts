import { UsageError } from '../exit.ts';
import type { Arguments } from './command.ts';

/** The value of a flag that takes one of a few words. */
export function readChoice<Word extends string>(
  args: Arguments,
  flag: string,
  words: readonly Word[],
): Word | undefined {
  const given = args.value(flag);
  const word = words.find((each) => each === given);
  if (word === given) return word;
  throw new UsageError(`no ${flag} is named \`${given}\``, `the choices are ${words.join(', ')}`);
}
