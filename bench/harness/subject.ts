// The process of one subject: subject.ts <workload> <subject> [descriptor to write its cost to]
import { writeSync } from 'node:fs';
import { loadWorkload, subjectsOf } from './workload.ts';

const [name = '', subject = '', descriptor = '1'] = process.argv.slice(2);
const subjects = subjectsOf(await loadWorkload(name));
const measure = subjects[subject];
if (!measure) throw new Error(`The subjects of ${name} are ${Object.keys(subjects).join(', ')}.`);

writeSync(Number(descriptor), `${await measure()}\n`);
// A peer may hold the event loop open.
process.exit();
