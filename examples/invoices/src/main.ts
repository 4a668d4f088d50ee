import { createBeddel, type RunEvent } from 'beddel';
import config from '../beddel.config.ts';

const counts = { calls: 0, retries: 0 };

function tally(event: RunEvent): void {
  if (event.type === 'model.end') counts.calls++;
  if (event.type === 'step.retry') counts.retries++;
}

const report = await createBeddel(config).run('invoices', {}, { onEvent: tally });

console.log(`Accepted ${report.accepted} of ${report.invoices} invoices, worth ${report.total.toFixed(2)}.`);
console.log(`The model gave ${counts.calls} answers, and ${counts.retries} reads were repeated.`);
for (const { file, code, message } of report.failures) console.log(`${file}  ${code}  ${message}`);
