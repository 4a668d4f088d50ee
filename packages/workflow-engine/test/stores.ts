import type { RunStore } from '@beddel/workflow-engine';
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

/** Lets a test move the date on, while timers stay real. */
export function movableClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  return (milliseconds: number) => vi.setSystemTime(Date.now() + milliseconds);
}
