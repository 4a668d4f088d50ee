import { rmSync } from 'node:fs';
import { Client, Connection } from '@temporalio/client';
import { onTestFinished } from 'vitest';
import { freePort, newFolder, run, type Stop, serve } from '../../../scripts/services/programs.ts';

/** A Temporal server that a test may kill. It keeps its data in a file. */
export async function ownTemporal() {
  const folder = newFolder();
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  let stop: Stop = () => {};
  onTestFinished(async () => {
    await stop();
    rmSync(folder, { recursive: true });
  });
  const args = ['server', 'start-dev', '--headless', '--ip', '127.0.0.1', '--port', `${port}`];
  const probe = () => run('temporal', ['workflow', 'count', '--address', address], folder);
  const start = (file = 'temporal.db') =>
    serve('temporal', [...args, '--db-filename', file], folder, probe, (kill) => {
      stop = kill;
    });
  await start();
  return { address, start, kill: () => stop() };
}

/** Every history that a task queue has, as its events. */
export async function historiesOf(address: string, taskQueue: string) {
  const connection = await Connection.connect({ address });
  const { workflow } = new Client({ connection });
  const histories = [];
  for await (const { workflowId, runId, status } of workflow.list({ query: `TaskQueue = '${taskQueue}'` })) {
    const { events } = await workflow.getHandle(workflowId, runId).fetchHistory();
    const { raw } = await workflow.getHandle(workflowId, runId).describe();
    histories.push({ workflowId, status: status.name, events: events!, pending: raw.pendingActivities! });
  }
  await connection.close();
  return histories;
}

/** All the text in a value, that of its payloads included. */
export function textIn(value: unknown): string {
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  return value && typeof value === 'object' ? Object.values(value).map(textIn).join(' ') : String(value);
}
