import type { RunStore } from '@beddel/workflow-engine';
import { memoryStore } from '@beddel/workflow-engine/testing';
import { onTestFinished, vi } from 'vitest';

const WRITES = new Set(['create', 'claim', 'commit', 'answer', 'cancel']);

export interface Fault {
  /** The number of the write that fails, from 1. */
  readonly at: number;
  /** Whether that write takes effect all the same. */
  readonly lands: boolean;
  /** Whether the store stays out of reach afterwards, as for a process that has died. */
  readonly fatal: boolean;
}

/** A store that counts its writes, and fails one of them. */
export function faulty(store: RunStore, fault?: Fault) {
  const state = { writes: 0, dead: false };
  const proxy = new Proxy(store, {
    get(target: any, name: string) {
      if (typeof target[name] !== 'function' || name === 'secret') return target[name]?.bind?.(target);
      return async (...args: unknown[]) => {
        if (state.dead) throw new Error('the process is gone');
        if (!WRITES.has(name) || ++state.writes !== fault?.at) return target[name](...args);
        state.dead = fault.fatal;
        if (fault.lands) await target[name](...args);
        throw new Error('the write failed');
      };
    },
  });
  return { store: proxy as RunStore, state };
}

/** A store that notes how many characters each wake has read, and each checkpoint that it was given. */
export function metered(inner = memoryStore()) {
  const reads: number[] = [];
  const checkpoints: string[] = [];
  const noted =
    (name: string) =>
    (...args: any[]) => {
      const result = (inner as any)[name](...args);
      if (name === 'claim' && result) reads.push(0);
      if (name === 'commit' && args[2].release?.checkpoint) checkpoints.push(args[2].release.checkpoint);
      if (['entries', 'tickets', 'ticketsSince', 'checkpoint'].includes(name) && reads.length > 0)
        reads[reads.length - 1] += JSON.stringify(result ?? '').length;
      return result;
    };
  const store = new Proxy(inner, { get: (target: any, name: string) => target[name] && noted(name) });
  return { store: store as RunStore, reads, checkpoints };
}

/** A store with some of its methods replaced, or taken away. */
export function changed(store: RunStore, changes: Partial<Record<keyof RunStore, unknown>>): RunStore {
  return new Proxy(store, {
    get: (target: any, name: keyof RunStore) =>
      name in changes ? changes[name] : target[name]?.bind(target),
  });
}

/** Lets a test move the date on, while timers stay real. */
export function movableClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  return (milliseconds: number) => vi.setSystemTime(Date.now() + milliseconds);
}
