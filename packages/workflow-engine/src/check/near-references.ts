import { nearest } from '@beddel/core-executor/internal';
import type { Path } from '@beddel/yaml-source';
import { type Mention, ROOTS } from '../text/parse-text.ts';
import type { Position } from './file-check.ts';

/** What other workflow languages call a root. */
const OTHER_NAMES: ReadonlyMap<string, string> = new Map(
  ['step', 'steps', 'result', 'results'].map((name) => [name, 'stepResult']),
);
const FOREIGN = /(?:(?<![${])\{\{|\$\{) ?((?:input|stepResult|identity|item)\.[\w.-]{1,80}) ?\}\}?/;

/** A `$name` that is no reference stays text, unless it was plainly meant as one. */
export function checkMention(mention: Mention, text: string, path: Path, { file }: Position): void {
  const place = { path, within: mention };
  const written = text.slice(mention.start + 1, mention.end);
  if (file.outline.named(mention.root).length > 0) {
    const help = `write \`$stepResult.${written}\`, or \`$$${written}\` if it is meant as text`;
    file.reporter.error(
      place,
      'bare-reference',
      `\`$${written}\` names a step, but is not a reference`,
      help,
    );
    return;
  }
  const likely =
    mention.path.length > 0 ? (OTHER_NAMES.get(mention.root) ?? nearest(mention.root, ROOTS)) : undefined;
  if (likely)
    file.reporter.warn(
      place,
      'not-a-reference',
      `\`$${written}\` stays as text`,
      `did you mean \`$${likely}\`?`,
    );
}

/** Warns of `{{ input.name }}` and `${input.name}`, which are references elsewhere and text here. */
export function checkForeignSyntax(text: string, path: Path, { file }: Position): void {
  const match = text.includes('{') ? FOREIGN.exec(text) : null;
  if (!match) return;
  const within = { start: match.index, end: match.index + match[0].length };
  file.reporter.warn(
    { path, within },
    'not-a-reference',
    `\`${match[0]}\` stays as text`,
    `did you mean \`$${match[1]}\`?`,
  );
}
