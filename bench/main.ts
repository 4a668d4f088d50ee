import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Result, runWorkload } from './harness/rounds.ts';
import { workloadNames } from './harness/workload.ts';
import { describeMachine, type Figures } from './report/figures.ts';
import { writePage } from './report/page.ts';
import { summary } from './report/summary.ts';

const known: string[] = workloadNames();

const USAGE = `Usage: npm run bench -- [workload…] [options]

  --rounds <n>   how often each subject is measured (default: 5)
  --json <file>  write every figure there
  --docs         redraw the table and the chart of docs/performance.md

Workloads: ${known.join(', ')}`;

function refuse(problem: string): never {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(2);
}

function readArguments(): { names: string[]; rounds: number; json?: string; docs?: boolean; help?: boolean } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        rounds: { type: 'string', default: '5' },
        json: { type: 'string' },
        docs: { type: 'boolean' },
        help: { type: 'boolean' },
      },
    });
    return { ...values, names: positionals, rounds: Number(values.rounds) };
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const { names, rounds, json, docs, help } = readArguments();
if (help) {
  console.log(USAGE);
  process.exit();
}
for (const name of names) if (!known.includes(name)) refuse(`No workload is named \`${name}\`.`);
if (!Number.isInteger(rounds) || rounds < 1) refuse('--rounds takes a whole number, 1 or more.');
if (docs && names.length > 0) refuse('The page shows every workload, so --docs takes no names.');

const machine: string = describeMachine();
console.log(`${machine}. Rounds: ${rounds}.`);
const results: Result[] = [];
for (const name of names.length > 0 ? names : known) {
  const result = await runWorkload(name, rounds);
  console.log(`\n${summary(result)}`);
  results.push(result);
}
console.log(`\nTargets met: ${results.filter(({ met }) => met).length} of ${results.length}.`);

const figures: Figures = { date: new Date().toISOString().slice(0, 10), machine, rounds, results };
// npm runs a script from the project's root, and keeps the folder that the command was typed in.
if (json) writeFileSync(resolve(process.env.INIT_CWD ?? '', json), `${JSON.stringify(figures, null, 2)}\n`);
if (docs) writePage(figures);
