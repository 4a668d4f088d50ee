// The process of one subject: subject.ts <workload or case> <subject> [descriptor to write its costs to]
import { writeSync } from 'node:fs';
import { loadCases } from './case.ts';
import { loadWorkload, type Measure, OURS, subjectsOf } from './workload.ts';

const [name = '', subject = '', descriptor = '1'] = process.argv.slice(2);

async function ofWorkload(): Promise<Measure[]> {
  const subjects = subjectsOf(await loadWorkload(name));
  const measure = subjects[subject];
  if (!measure) throw new Error(`The subjects of ${name} are ${Object.keys(subjects).join(', ')}.`);
  return [measure];
}

async function ofCase(): Promise<Measure[]> {
  const found = (await loadCases()).get(name);
  const measure = subject === OURS ? found?.ours : found?.peer?.measure;
  if (!found || !measure) throw new Error(`There is no case ${name} with the subject ${subject}.`);
  const upTo = (subject === OURS ? undefined : found.peer?.upTo) ?? Number.POSITIVE_INFINITY;
  return found.sizes.filter((size) => size <= upTo).map((size) => async () => measure(size));
}

for (const measure of await (name.includes(':') ? ofCase() : ofWorkload())) {
  writeSync(Number(descriptor), `${await measure()}\n`);
}
// A peer may hold the event loop open.
process.exit();
