import { nearest } from '@beddel/core-executor/internal';
import { suggest } from '../shapes/describe.ts';
import type { Position } from './file-check.ts';
import { contains, type Outline, type OutlineStep } from './outline.ts';
import type { Place } from './reporter.ts';

/** Says why no result of that name is visible here. */
export function reportUnseenStep(name: string, place: Place, { file, step: reader }: Position): void {
  const { outline, reporter } = file;
  if (file.rehearsal) return;
  const lineOf = (step: OutlineStep): number => reporter.locate({ path: step.path }).line;
  const [target] = outline.named(name);
  if (!target) {
    const help = reporter.crowded ? undefined : helpForUnknown(name, outline, lineOf);
    reporter.error(place, 'unknown-step', `no step is named \`${name}\``, help);
    return;
  }

  const named = `\`${name}\` (line ${lineOf(target)})`;
  // The ancestors of the target that the reader is not inside, and then the one that they share.
  let own = target;
  for (; own.parent && !(reader && contains(own.parent, reader)); own = own.parent) {
    if (own.parent.type !== 'foreach') continue;
    const help = `read \`$stepResult.${own.parent.id}.results\` after the \`foreach\``;
    reporter.error(
      place,
      'out-of-scope',
      `${named} has a result for each item, and is visible only inside its \`foreach\``,
      help,
    );
    return;
  }

  const fork = own.parent;
  const sameList = reader !== undefined && own.list.every((key, index) => reader.path[index] === key);
  if (
    fork &&
    reader &&
    reader !== fork &&
    !contains(own, reader) &&
    (fork.type === 'parallel' || !sameList)
  ) {
    const help = `read it after \`${fork.id}\`, or move it before`;
    reporter.error(place, 'other-branch', `${named} is in another branch of \`${fork.id}\``, help);
  } else if (reader && contains(target, reader)) {
    reporter.error(
      place,
      'later-step',
      `${named} has no result until it has ended`,
      "only a step's `assert` may read its result",
    );
  } else {
    reporter.error(place, 'later-step', `${named} has not run yet at this point`, 'move it above this step');
  }
}

function helpForUnknown(name: string, outline: Outline, lineOf: (step: OutlineStep) => number): string {
  const hyphenated = outline.names().find((each) => each.startsWith(`${name}-`));
  if (hyphenated)
    return `did you mean \`${hyphenated}\`? In an expression \`-\` subtracts, so there it is \`stepResult["${hyphenated}"]\``;
  const likely = nearest(name, outline.names());
  const [step] = likely === undefined ? [] : outline.named(likely);
  return step
    ? `did you mean \`${likely}\` (line ${lineOf(step)})?`
    : suggest(name, outline.names(), 'steps');
}
