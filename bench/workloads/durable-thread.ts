import { statSync } from 'node:fs';
import { scratchFile } from '../fixtures/durable/tally.ts';
import type { Workload } from '../harness/workload.ts';

/** How much the file grows with each turn, once it has its tables and its first thread. */
async function perTurn(threads: number, turns: number): Promise<number> {
  const { chatApp, talk } = await import('../fixtures/durable/thread.ts');
  const file = scratchFile();
  async function sizeAfter(chatIds: string[], count: number): Promise<number> {
    const app = chatApp(file, '{ last: 20 }');
    for (const chatId of chatIds) await talk(app, chatId, count);
    await app.close();
    return statSync(file).size;
  }
  const before = await sizeAfter(['first'], 1);
  const chatIds = Array.from({ length: threads }, (_, at) => `chat-${at}`);
  return ((await sizeAfter(chatIds, turns)) - before) / (threads * turns);
}

export const workload: Workload = {
  title: 'Stored bytes per turn',
  work: 'The SQLite file of one chat of 10,000 turns, against that of 100 chats of 10. The model is given the last 20 messages.',
  unit: 'bytes',
  once: true,
  target: { cost: 1.2 },
  ours: () => perTurn(1, 10_000),
  peers: { 'Beddel on 10 turns': () => perTurn(100, 10) },
};
