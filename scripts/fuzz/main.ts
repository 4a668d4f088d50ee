// npm run fuzz [-- --time 10s --seed 1 <target>...]: fuzzes each reader, and measures how its time grows.

import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { parseDuration } from '../../packages/core-executor/src/text/duration.ts';
import { excessGrowth } from './growth.ts';
import { ourPatterns, slowInputOf } from './regular-expressions.ts';
import { fuzz, type Target } from './target.ts';
import { TARGETS } from './targets.ts';

const PATTERNS = 'regularExpressions';
const NAMES: readonly string[] = [...Object.keys(TARGETS), PATTERNS];
/** How long a target may take beyond its time for fuzzing, before it counts as hanging. */
const GRACE = 300_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    time: { type: 'string', default: '10s' },
    seed: { type: 'string', default: String(Date.now() % 1e9) },
    child: { type: 'boolean' },
  },
});
const time: number = parseDuration(values.time) ?? 0;
const seed = Number(values.seed);

function fail(finding: string): void {
  console.log(`FAIL ${finding}`);
  process.exitCode = 1;
}

async function tryTarget(name: string, target: Target<unknown>): Promise<string> {
  let runs = 0;
  for (const until = Date.now() + time; Date.now() < until; runs += 200)
    await fuzz(target, { seed: seed + runs, numRuns: 200 });
  for (const [shape, inputOf] of Object.entries(target.growing)) {
    const growth = await excessGrowth((n) => {
      const input = inputOf(n);
      return () => target.check(input);
    });
    if (growth) fail(`${name}, ${shape}: ${growth}`);
  }
  return `${runs} inputs, ${Object.keys(target.growing).length} that grow`;
}

async function tryPatterns(): Promise<string> {
  const patterns = ourPatterns();
  for (const [place, pattern] of patterns) {
    const slow = await slowInputOf(pattern);
    if (slow) fail(`${place}: ${slow}`);
  }
  return `${patterns.size} patterns`;
}

if (time === 0 || !Number.isInteger(seed) || !positionals.every((name) => NAMES.includes(name))) {
  console.error(`Usage: npm run fuzz -- [--time 10s] [--seed 1] [${NAMES.join(' | ')}]...`);
  process.exitCode = 2;
} else if (values.child) {
  const [name = ''] = positionals;
  const target = TARGETS[name];
  const tried = await (target ? tryTarget(name, target) : tryPatterns());
  if (!process.exitCode) console.log(`ok   ${name}: ${tried}`);
} else {
  console.log(`Seed ${seed}`);
  // Each has a process of its own, so that one which hangs or runs out of memory is reported too.
  for (const name of positionals.length > 0 ? positionals : NAMES) {
    const flags = ['--child', '--time', values.time, '--seed', values.seed];
    const { status, error } = spawnSync(process.execPath, [import.meta.filename, ...flags, name], {
      stdio: 'inherit',
      timeout: time + GRACE,
    });
    if (status !== 0) fail(`${name}${error ? ' hangs' : ''}`);
  }
}
