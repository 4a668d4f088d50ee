import { styleText } from 'node:util';
import type { Result } from '../harness/rounds.ts';
import { formatCost, formatRatio, formatTarget } from './figures.ts';

/** One workload for the terminal: its ratio beside its target, then each subject's median and range. */
export function summary(result: Result): string {
  const { name, ours, peers, floors, unit, target, met } = result;
  const verdict = met ? styleText('green', 'met') : styleText('red', 'MISSED');
  const rows = [ours, ...peers, ...floors].map(({ subject, median, rounds }) => {
    const range = `${formatCost(Math.min(...rounds), unit)} to ${formatCost(Math.max(...rounds), unit)}`;
    return `  ${subject.padEnd(28)}${formatCost(median, unit).padStart(9)}   ${styleText('dim', range)}`;
  });
  const heading = `${styleText('bold', name)}: ${formatRatio(result)} (target: ${formatTarget(target)}) ${verdict}`;
  return [heading, ...rows].join('\n');
}
