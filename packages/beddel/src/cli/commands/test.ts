import { ModuleError } from '@beddel/core-executor';
import { CasePlayer, type CaseReport } from '@beddel/workflow-engine/cases';
import { describeDifferences } from '../../cases/describe.ts';
import { withDefaults } from '../../defaults/with-defaults.ts';
import type { Arguments } from '../arguments/command.ts';
import { EXIT } from '../exit.ts';
import { findCases } from '../project/case-files.ts';
import { loadConfig } from '../project/config.ts';
import { describeError } from '../terminal/describe-error.ts';
import { printLines } from '../terminal/report.ts';
import { count, MARKS, oneLine, paint } from '../terminal/style.ts';
import { suggest } from '../terminal/suggest.ts';

type Status = CaseReport['status'] | 'broken';

const WORDS: Readonly<Record<Status, string>> = {
  passed: 'passed',
  updated: 'updated',
  changed: 'changed',
  stale: 'to record again',
  broken: 'with errors',
};

export async function test(args: Arguments): Promise<number> {
  const files = findCases(args.operands.length > 0 ? args.operands : ['.']);
  const player = new CasePlayer(withDefaults(await loadConfig(args)));
  const statuses: Status[] = [];
  for (const file of files) {
    const { status, lines } = await replay(player, file, args);
    statuses.push(status);
    const [color, mark] = isGood(status) ? MARKS.ok : MARKS.error;
    printLines([
      `${paint(color, mark, process.stdout)} ${oneLine(file)}${status === 'updated' ? ' (updated)' : ''}`,
    ]);
    if (lines.length > 0) printLines(['', ...lines]);
  }

  const tally = Object.entries(WORDS).flatMap(([status, word]) => {
    const amount = statuses.filter((each) => each === status).length;
    return amount > 0 ? `${amount} ${word}` : [];
  });
  printLines([`Replayed ${count(files.length, 'case')}: ${tally.join(', ')}.`]);
  if (statuses.includes('changed'))
    printLines([`If the changes are intended:\n  ${suggest(args, 'test', ...args.operands, '--update')}`]);
  return statuses.every(isGood) ? EXIT.ok : EXIT.failed;
}

async function replay(
  player: CasePlayer,
  file: string,
  args: Arguments,
): Promise<{ status: Status; lines: string[] }> {
  try {
    const { status, agentId, differences } = await player.replay(file, { update: args.has('update') });
    const lines = describeDifferences(differences).map(painted);
    if (status !== 'stale') return { status, lines };
    const again = suggest(args, 'run', agentId, '--input', { blank: 'input' }, '--record', file);
    const advice = '`--update` cannot accept a call that has no recorded answer. Record the case again:';
    return { status, lines: [...lines, advice, `  ${again}`, ''] };
  } catch (error) {
    if (!ModuleError.isInstance(error)) throw error;
    return { status: 'broken', lines: [describeError(error), ''] };
  }
}

function isGood(status: Status): boolean {
  return status === 'passed' || status === 'updated';
}

function painted(line: string): string {
  const color = line.startsWith('  - ') ? 'red' : line.startsWith('  + ') ? 'green' : undefined;
  return color ? paint(color, oneLine(line), process.stdout) : oneLine(line);
}
