import { sqliteStore } from '@beddel/store-sqlite';
import { storeContract } from '@beddel/workflow-engine/testing';
import { describe, it } from 'vitest';
import { newFile } from '../test/files.ts';

describe('sqliteStore', () => {
  for (const { name, run } of storeContract) it(name, () => run(() => sqliteStore(newFile())));
});
