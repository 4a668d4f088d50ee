import { sqliteStore } from '@beddel/store-sqlite';
import type { RunStore } from '@beddel/workflow-engine';
import { processWide } from '../registries/process-wide.ts';
import { isServerless } from './serverless.ts';

/** One for each working directory, shared by every app in the process. It touches nothing until it is used. */
export function defaultStore(): RunStore | undefined {
  // A file there would take a run that waits, and lose it.
  if (isServerless()) return undefined;
  const stores = processWide<RunStore>('stores', {});
  const folder = process.cwd();
  stores[folder] ??= sqliteStore('.beddel/runs.db');
  return stores[folder];
}
