import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Cost, Result } from '../harness/rounds.ts';
import { chart } from './chart.ts';
import { type Figures, formatCost, formatRatio, formatTarget } from './figures.ts';

const ROOT: URL = new URL('../../', import.meta.url);
const PAGE: URL = new URL('docs/performance.md', ROOT);
const CHART = 'performance.svg';
const START = '<!-- figures: drawn by the benchmark -->';
const END = '<!-- end of figures -->';

/** Replaces what stands between the page's two marks, and the chart beside it. */
export function writePage(figures: Figures): void {
  const page = readFileSync(PAGE, 'utf8');
  const start = page.indexOf(START);
  const end = page.indexOf(END, start);
  if (start < 0 || end < 0) throw new Error(`docs/performance.md needs the lines ${START} and ${END}`);
  writeFileSync(new URL(CHART, PAGE), chart(figures.results));
  writeFileSync(PAGE, `${page.slice(0, start)}${START}\n\n${section(figures)}\n\n${page.slice(end)}`);
  // Lint wants a table's columns aligned.
  const format = ['node_modules/@biomejs/biome/bin/biome', 'format', '--write', 'docs/performance.md'];
  execFileSync(process.execPath, format, { cwd: ROOT });
}

function section({ date, machine, rounds, results }: Figures): string {
  return [
    `Measured on ${date} with \`npm run bench -- --docs\`, on ${machine}. Each figure is the median of ${rounds} rounds.`,
    '',
    '| Workload | Beddel | Compared with | Ratio to the cheapest | Target |',
    '|---|---|---|---|---|',
    ...results.map(row),
    '',
    `![The table's costs as bars, one group for each workload](${CHART})`,
    '',
    '| Name | Work |',
    '|---|---|',
    ...results.map(({ name, work }) => `| \`${name}\` | ${work} |`),
  ].join('\n');
}

function row(result: Result): string {
  const { title, ours, peers, floors, unit, target, met } = result;
  const named = ({ subject, median }: Cost): string => `${subject}: ${formatCost(median, unit)}`;
  const others = [...peers.map(named), ...floors.map((floor) => `(${named(floor)})`)].join('<br>');
  const verdict = `${formatTarget(target)}: ${met ? 'met' : '**missed**'}`;
  return `| ${title} | ${formatCost(ours.median, unit)} | ${others} | ${formatRatio(result)} | ${verdict} |`;
}
