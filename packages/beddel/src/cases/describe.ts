import type { Difference } from '@beddel/workflow-engine/cases';
import { structuredPatch } from 'diff';

const MAX_SHOWN = 20;
/** Past this many changed lines, finding the fewest is slow and helps nobody. */
const MAX_EDITS = 2000;

/** Each difference with its place in the case, and its lines: `-` as recorded, `+` as they are now. */
export function describeDifferences(differences: readonly Difference[]): string[] {
  // What only a new recording can mend must not be among those left out.
  const shown = differences
    .toSorted((a, b) => Number(b.unanswered) - Number(a.unanswered))
    .slice(0, MAX_SHOWN);
  const rest = differences.length - shown.length;
  const lines = shown.flatMap(({ title, location, recorded, replayed }) => [
    `${location.file}:${location.line}: ${title}`,
    ...diffOf(recorded, replayed).map((line) => `  ${line}`),
    '',
  ]);
  return rest > 0 ? [...lines, `… and ${rest} more.`, ''] : lines;
}

function diffOf(before: string, after: string): string[] {
  const patch = structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: MAX_EDITS });
  if (!patch) return [`More than ${MAX_EDITS} lines differ.`];
  return patch.hunks.flatMap(({ lines }, index) => [
    ...(index > 0 ? ['  …'] : []),
    ...lines.map((line) => `${line[0]} ${line.slice(1)}`),
  ]);
}
