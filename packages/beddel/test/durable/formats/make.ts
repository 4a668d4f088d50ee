// Writes the sample of the current stored format, from the built packages: node formats/make.ts <format>
// A new format gets a new folder. An old one never changes, since every later version has to open it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBeddel } from 'beddel';
import { AGENTS, bank, CARD, customer } from '../bank.ts';

const target = join(import.meta.dirname, process.argv[2] ?? '');
assert(!existsSync(target), 'Name a format that has no folder yet.');
delete process.env.BEDDEL_SECRET;

const folder = mkdtempSync(join(tmpdir(), 'beddel-'));
cpSync(AGENTS, join(folder, 'agents'), { recursive: true });
process.chdir(folder);
const options = { agentsPath: 'agents' };
const app = createBeddel({ ...bank(folder), ...options });
const run = (runId: string, agent: string, input: object) =>
  app.run(agent, input, { runId, identity: customer });

await run('finished', 'transfer', { to: 'ada', amount: 3 });
await assert.rejects(run('failed', 'transfer', { to: 'ada', amount: 'three' }), {
  code: 'SCHEMA_VALIDATION_ERROR',
});
await assert.rejects(run('sleeping', 'later', { for: '2d' }), { status: 'waiting' });
await assert.rejects(run('asking', 'refund', { card: CARD, note: 'Refund' }), { status: 'waiting' });
await assert.rejects(run('overspending', 'refund', { card: CARD, note: 'Refund', again: true }), {
  status: 'waiting',
});
for (const messages of ['Hello', 'Still there?'])
  await app.run('chat', { messages }, { chatId: 'c1', identity: customer });

const batch = () => run('batch', 'batch', { names: ['a', 'b', 'c', 'd', 'e', 'f'] });
for (let answered = 0; answered < 4; answered++) {
  await assert.rejects(batch(), { status: 'waiting' });
  const [approval] = await app.approvals.list({ identity: customer });
  await app.approvals.decide(approval!.id, { approved: true }, { identity: customer });
}
await assert.rejects(batch(), { status: 'waiting' });

const crash = {
  job: 'run',
  folder,
  options,
  runId: 'doubted',
  agent: 'transfer',
  input: { to: 'bo', amount: 2 },
  dieAt: 'paid',
};
spawnSync(process.execPath, [join(import.meta.dirname, '../child.ts'), JSON.stringify(crash)], { input: '' });
await assert.rejects(run('doubted', 'transfer', {}), { status: 'in-doubt' });

await app.close();
cpSync(join(folder, 'store'), target, { recursive: true });
rmSync(folder, { recursive: true });
