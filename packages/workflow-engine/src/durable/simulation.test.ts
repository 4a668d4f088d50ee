import { memoryStore } from '@beddel/workflow-engine/testing';
import { it } from 'vitest';
import { simulateCrashes } from '../../test/simulation.ts';

it.each([1, 2, 3, 4])('ends as an undisturbed run does, whichever write fails (part %i)', async (part) => {
  await simulateCrashes(
    memoryStore,
    Array.from({ length: 15 }, (_, index) => part * 100 + index),
  );
});
