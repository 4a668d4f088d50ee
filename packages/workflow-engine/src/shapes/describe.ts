import { didYouMean } from '@beddel/core-executor/internal';
import { optionsOf, type Shape, type SingleShape } from './shape.ts';

const KIND_NAMES: Readonly<Record<SingleShape['kind'], string>> = {
  null: 'null',
  boolean: 'true or false',
  number: 'a number',
  string: 'text',
  list: 'a list',
  object: 'an object',
};

const MAX_LISTED = 12;

export function describeKind(kind: SingleShape['kind']): string {
  return KIND_NAMES[kind];
}

/** A shape in a few words, for a message. */
export function describeShape(shape: Shape): string {
  if (shape.kind === 'unknown') return 'anything';
  const words = optionsOf(shape).flatMap((option) =>
    option.sealed
      ? 'a sealed value'
      : 'values' in option && option.values
        ? option.values.map((value) => JSON.stringify(value))
        : KIND_NAMES[option.kind],
  );
  return listed([...new Set(words)], ' or ');
}

/** The way forward from a name that is not among `known`: the nearest one, or else all of them. */
export function suggest(name: string, known: readonly string[], plural: string): string {
  const likely = didYouMean(name, known);
  if (likely) return likely;
  if (known.length === 0) return `there are no ${plural}`;
  const quoted = known.map((each) => `\`${each}\``);
  return `the ${plural} are ${listed(quoted, ', ')}`;
}

function listed(words: readonly string[], separator: string): string {
  const shown = words.slice(0, MAX_LISTED).join(separator);
  return words.length > MAX_LISTED ? `${shown} and ${words.length - MAX_LISTED} more` : shown;
}
