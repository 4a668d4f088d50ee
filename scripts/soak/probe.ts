// Loaded into the server, to tell the parent process what it holds.
import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { queryObjects } from 'node:v8';

export interface Vitals {
  /** Heap and buffers after a full collection, in MB. */
  readonly memory: number;
  /** Seconds of CPU time so far. */
  readonly cpu: number;
  /** What is still reachable. Counting stops the process for a while, so it is done only when asked. */
  readonly held?: Readonly<Record<string, number>>;
}

const Timeout: Parameters<typeof queryObjects>[0] = setTimeout(() => {}).constructor;

process.on('message', async (counts: boolean) => {
  // A request's signal is let go by a finalizer, which runs between two collections.
  globalThis.gc?.();
  await sleep(100);
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const held = counts && {
    timers: queryObjects(Timeout, { format: 'count' }),
    'abort signals': queryObjects(AbortSignal, { format: 'count' }),
    streams: queryObjects(ReadableStream, { format: 'count' }),
    sockets: queryObjects(Socket, { format: 'count' }),
    'process listeners': process.eventNames().reduce((sum, name) => sum + process.listenerCount(name), 0),
  };
  const { user, system } = process.cpuUsage();
  process.send?.({
    cpu: (user + system) / 1e6,
    memory: (heapUsed + arrayBuffers) / 2 ** 20,
    held: held || undefined,
  } satisfies Vitals);
});

// The server must not outlive a parent that was killed.
process.on('disconnect', () => process.exit(1));
