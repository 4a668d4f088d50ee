import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { agentCases } from './agents.ts';
import { apcoreCases } from './apcore.ts';
import { filesIn, type Reader } from './case.ts';
import { geminiCases } from './gemini.ts';
import { jsonSchemaCases } from './json-schema.ts';

const READERS: Readonly<Record<string, Reader>> = {
  agents: agentCases,
  apcore: apcoreCases,
  gemini: geminiCases,
  'json-schema': jsonSchemaCases,
};

interface Tally {
  passed: number;
  readonly failures: string[];
  /** The number of cases for each reason to set one aside. */
  readonly asides: Map<string, number>;
}

async function runFolder(folder: string, read: Reader): Promise<Tally> {
  const tally: Tally = { passed: 0, failures: [], asides: new Map() };
  async function attempt(name: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      tally.failures.push(`${name}\n${String(error).trimEnd().replace(/^/gm, '    ')}`);
    }
  }

  for (const file of filesIn(folder)) {
    await attempt(file, async () => {
      for (const { name, run } of read(join(folder, file))) {
        await attempt(`${file}: ${name}`, async () => {
          const aside = await run();
          const label = aside && `${aside.as}: ${aside.reason}`;
          if (label) tally.asides.set(label, (tally.asides.get(label) ?? 0) + 1);
          else tally.passed++;
        });
      }
    });
  }
  if (tally.passed + tally.failures.length === 0) tally.failures.push('no case ran');
  return tally;
}

const [given, ...extra] = process.argv.slice(2);
// npm runs a script from the project's root, and keeps the folder that the command was typed in.
const corpus: string = resolve(process.env.INIT_CWD ?? '', given ?? '');
const missing: string[] = Object.keys(READERS).filter(
  (name) => !statSync(join(corpus, name), { throwIfNoEntry: false })?.isDirectory(),
);
if (given === undefined || extra.length > 0 || missing.length > 0) {
  if (given !== undefined && missing.length > 0) console.error(`${corpus} has no ${missing.join('/, ')}/.`);
  console.error('Usage: npm run corpus -- <folder>');
  process.exit(2);
}

for (const [name, read] of Object.entries(READERS)) {
  const { passed, failures, asides } = await runFolder(join(corpus, name), read);
  console.log(`${name}: ${passed} passed, ${failures.length} failed`);
  for (const [label, count] of asides) console.log(`  ${count} ${label}`);
  for (const failure of failures) console.log(`  FAILED ${failure}`);
  if (failures.length > 0) process.exitCode = 1;
}
