import type { CallbackFn } from '@beddel/workflow-engine';
import { processWide } from './process-wide.ts';

export const callbackRegistry: Record<string, CallbackFn> = processWide('callbacks', {});

/** Lets every agent in this process name the callback under `onFinish` or `onError`. */
export function registerCallback(name: string, callback: CallbackFn): void {
  callbackRegistry[name] = callback;
}
