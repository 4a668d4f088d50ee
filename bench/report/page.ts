import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { CaseResult } from '../harness/case.ts';
import type { Cost, Result } from '../harness/rounds.ts';
import { chart } from './chart.ts';
import { type Figures, merge, toJson } from './figures.ts';
import { formatCase, formatCost, formatRatio, formatTarget } from './format.ts';

const ROOT: URL = new URL('../../', import.meta.url);
const PAGE = 'docs/performance.md';
const KEPT = 'bench/figures.json';
const CHART = 'performance.svg';
const START = '<!-- figures: drawn by the benchmark -->';
const END = '<!-- end of figures -->';

/** Redraws what stands between the page's two marks, and the chart. Of `names`, those not in `fresh` keep their figures. */
export function writePage(fresh: Figures, names: readonly string[]): void {
  const page = readFileSync(new URL(PAGE, ROOT), 'utf8');
  const start = page.indexOf(START);
  const end = page.indexOf(END, start);
  if (start < 0 || end < 0) throw new Error(`${PAGE} needs the lines ${START} and ${END}`);
  // Drawn from the rounded figures, so that a row which was not run does not change.
  const json = toJson(merge(JSON.parse(readFileSync(new URL(KEPT, ROOT), 'utf8')), fresh, names));
  const figures: Figures = JSON.parse(json);
  writeFileSync(new URL(KEPT, ROOT), json);
  writeFileSync(new URL(`docs/${CHART}`, ROOT), chart(figures.workloads));
  writeFileSync(
    new URL(PAGE, ROOT),
    `${page.slice(0, start)}${START}\n\n${section(figures)}\n\n${page.slice(end)}`,
  );
  // Lint wants a table's columns aligned.
  const format = ['node_modules/@biomejs/biome/bin/biome', 'format', '--write', PAGE, KEPT];
  execFileSync(process.execPath, format, { cwd: ROOT });
}

function section({ workloads, cases }: Figures): string {
  return [
    provenance([...workloads, ...cases]),
    '',
    '### Targets',
    '',
    '| Workload | Beddel | Compared with | Ratio to the cheapest | Target |',
    '|---|---|---|---|---|',
    ...workloads.map(row),
    '',
    `![The table's costs as bars, one group for each workload](${CHART})`,
    '',
    '| Name | Work |',
    '|---|---|',
    ...workloads.map(({ name, work }) => `| \`${name}\` | ${work} |`),
    '',
    '### Breadth',
    '',
    '| Case | Work | Sizes | Through | Beddel | Growth | Cost against a peer |',
    '|---|---|---|---|---|---|---|',
    ...cases.map((result, at) => caseRow(result, cases[at - 1])),
  ].join('\n');
}

/** Names the rows that were not measured with the most of them. */
function provenance(rows: readonly { name: string; measured: string }[]): string {
  const groups = [...Map.groupBy(rows, ({ measured }) => measured)].sort((a, b) => b[1].length - a[1].length);
  const sentences = groups.map(([measured, group], at) =>
    at === 0
      ? `Measured with \`npm run bench -- --docs\` on ${measured}.`
      : `From ${measured}: ${group.map(({ name }) => `\`${name}\``).join(', ')}.`,
  );
  return sentences.join(' ');
}

function row(result: Result): string {
  const { title, ours, peers, floors, unit, met } = result;
  const named = ({ subject, median }: Cost): string => `${subject}: ${formatCost(median, unit)}`;
  const others = [...peers.map(named), ...floors.map((floor) => `(${named(floor)})`)].join('<br>');
  const verdict = `${formatTarget(result)}: ${met ? 'met' : '**missed**'}`;
  return `| ${title} | ${formatCost(ours.median, unit)} | ${others} | ${formatRatio(result)} | ${verdict} |`;
}

function caseRow(result: CaseResult, above: CaseResult | undefined): string {
  const [sizes, ...figures] = formatCase(result, (text) => `**${text}**`);
  const subject =
    above?.work === result.work
      ? ['', '', String(above.sizes) === String(result.sizes) ? '' : sizes]
      : [`\`${result.name.split(':')[0]}\``, result.work, sizes];
  return `| ${[...subject, result.way, ...figures].join(' | ')} |`;
}
