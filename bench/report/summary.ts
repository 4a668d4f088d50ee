import { styleText } from 'node:util';
import type { CaseResult } from '../harness/case.ts';
import type { Result } from '../harness/rounds.ts';
import { formatCase, formatCost, formatRatio, formatTarget } from './format.ts';

/** One workload for the terminal: its ratio beside its target, then each subject's median and range. */
export function summary(result: Result): string {
  const { name, ours, peers, floors, unit, met } = result;
  const verdict = met ? styleText('green', 'met') : styleText('red', 'MISSED');
  const rows = [ours, ...peers, ...floors].map(({ subject, median, rounds }) => {
    const range = `${formatCost(Math.min(...rounds), unit)} to ${formatCost(Math.max(...rounds), unit)}`;
    return `  ${subject.padEnd(28)}${formatCost(median, unit).padStart(9)}   ${styleText('dim', range)}`;
  });
  const heading = `${styleText('bold', name)}: ${formatRatio(result)} (target: ${formatTarget(result)}) ${verdict}`;
  return [heading, ...rows].join('\n');
}

export function caseSummary(result: CaseResult): string {
  const [sizes, costs, growth, peer] = formatCase(result, (text) => styleText('red', `${text}!`));
  const parts = [sizes && `at ${sizes}`, costs, growth && `growth ${growth}`, peer];
  return `${styleText('bold', result.name)}: ${parts.filter(Boolean).join('; ')}`;
}
