import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Case, loadCases, runCase } from './harness/case.ts';
import { runWorkload } from './harness/rounds.ts';
import { scratchFolder } from './harness/scratch.ts';
import { loadWorkload, workloadNames } from './harness/workload.ts';
import { describeOccasion, type Figures, toJson } from './report/figures.ts';
import { writePage } from './report/page.ts';
import { caseSummary, summary } from './report/summary.ts';

const workloads: string[] = workloadNames();
const cases: Map<string, Case> = await loadCases();
const known: string[] = [...workloads, ...cases.keys()];

const USAGE = `Usage: npm run bench -- [name…] [options]

  --rounds <n>   how often a workload, or a case with a peer, is measured (default: 3, or 1 for some cases)
  --json <file>  write every figure there
  --docs         redraw what was run in docs/performance.md

Workloads, or \`targets\` for all: ${workloads.join(', ')}

Cases, or \`breadth\` for all: ${[...new Set([...cases.values()].map(({ name }) => name))].join(', ')}
\`history:http\` is a case through one way, and \`http\` all cases through it: library, http, next or command.`;

function refuse(problem: string): never {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(2);
}

function readArguments(): {
  words: string[];
  rounds: number | undefined;
  json?: string;
  docs?: boolean;
  help?: boolean;
} {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        rounds: { type: 'string' },
        json: { type: 'string' },
        docs: { type: 'boolean' },
        help: { type: 'boolean' },
      },
    });
    return {
      ...values,
      words: positionals,
      rounds: values.rounds === undefined ? undefined : Number(values.rounds),
    };
  } catch (error) {
    return refuse((error as Error).message);
  }
}

function selects(word: string, name: string): boolean {
  return [name, ...name.split(':'), cases.has(name) ? 'breadth' : 'targets'].includes(word);
}

const { words, rounds, json, docs, help } = readArguments();
if (help) {
  console.log(USAGE);
  process.exit();
}
for (const word of words)
  if (!known.some((name) => selects(word, name))) refuse(`Nothing is named \`${word}\`.`);
if (rounds !== undefined && (!Number.isInteger(rounds) || rounds < 1))
  refuse('--rounds takes a whole number, 1 or more.');

const measured: string = describeOccasion();
const figures: Figures = { workloads: [], cases: [] };

async function run(name: string): Promise<string> {
  const found = cases.get(name);
  if (found) {
    const result = runCase(name, found, rounds);
    figures.cases.push({ ...result, measured });
    return caseSummary(result);
  }
  const workload = await loadWorkload(name);
  const missing = workload.missing?.() ?? [];
  if (missing.length > 0) return `${name}: skipped, since ${missing.join('; ')}\n`;
  const result = runWorkload(name, workload, rounds);
  figures.workloads.push({ ...result, measured });
  return `${summary(result)}\n`;
}

process.env.BENCH_SHARED = scratchFolder();
console.log(`${measured}.${rounds ? ` Rounds: ${rounds}.` : ''}\n`);
for (const name of known) {
  if (words.length > 0 && !words.some((word) => selects(word, name))) continue;
  try {
    console.log(await run(name));
  } catch (error) {
    // The other figures are still worth their minutes.
    console.error(`${name} FAILED: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
const met: number = figures.workloads.filter((result) => result.met).length;
console.log(`\nTargets met: ${met} of ${figures.workloads.length}, in ${Math.round(process.uptime())} s.`);

// npm runs a script from the project's root, and keeps the folder that the command was typed in.
if (json) writeFileSync(resolve(process.env.INIT_CWD ?? '', json), toJson(figures));
if (docs) writePage(figures, known);
