import { isDeepStrictEqual } from 'node:util';
import { type Location, type Path, writeYaml, type YamlDocument } from '@beddel/yaml-source';
import type { Case, CaseCall } from './case.ts';
import type { Played } from './play.ts';

/** One part of a case that a replay gave otherwise. */
export interface Difference {
  readonly title: string;
  /** Where it stands in the case's file, or would. */
  readonly location: Location;
  /** That part as YAML, as it was recorded and as it is now. Empty where there is none. */
  readonly recorded: string;
  readonly replayed: string;
  /** The case has no answer for it, so only a new recording can accept it. */
  readonly unanswered: boolean;
}

/** Goes by values, so that no way of laying out or ordering the file counts as a change. */
export function compare(recorded: Case, { content, gaps }: Played, document: YamlDocument): Difference[] {
  const differences: Difference[] = [];
  const add = (title: string, path: Path, then: unknown, now: unknown, unanswered = false): void => {
    if (isDeepStrictEqual(then, now)) return;
    const [before = '', after = ''] = [then, now].map((part) => (part === undefined ? '' : writeYaml(part)));
    differences.push({
      title,
      location: document.locate(path),
      recorded: before,
      replayed: after,
      unanswered,
    });
  };
  const fields = (from: Case, ...keys: (keyof Case)[]): object | undefined => {
    const present = keys.filter((key) => key in from);
    return present.length > 0 ? Object.fromEntries(present.map((key) => [key, from[key]])) : undefined;
  };

  add('the input has changed', ['input'], { input: recorded.input ?? {} }, fields(content, 'input'));
  const unmade = new Map(recorded.calls?.map((call, index) => [call.at, { call, path: ['calls', index] }]));
  let previous: Path = ['calls'];
  for (const call of content.calls ?? []) {
    const known = unmade.get(call.at);
    unmade.delete(call.at);
    previous = known?.path ?? previous;
    const gap = gaps.get(call.at);
    const { aborted, ...asked } = call;
    if (gap) add(`${nameOf(call)} has no answer: ${gap}`, previous, undefined, asked, true);
    // In a replay that had to stop, what was still going on says nothing.
    else if (!aborted || gaps.size === 0)
      add(`${nameOf(call)} ${known ? 'has changed' : 'is new'}`, previous, known?.call, call);
  }
  if (gaps.size > 0) return differences;

  for (const { call, path } of unmade.values())
    add(`${nameOf(call)} no longer happens`, path, call, undefined);
  for (const key of ['timedOut', 'streamed'] as const)
    add(`\`${key}\` has changed`, [key], fields(recorded, key), fields(content, key));
  const [then, now] = [recorded, content].map((each) => fields(each, 'result', 'error'));
  add('the result has changed', [recorded.error ? 'error' : 'result'], then, now);
  return differences;
}

function nameOf({ at, call, sleep }: CaseCall): string {
  return `${call ? `the call of \`${call}\`` : sleep ? 'the sleep' : 'the approval'} at \`${at}\``;
}
