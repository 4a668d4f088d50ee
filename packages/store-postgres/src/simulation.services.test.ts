import { it } from 'vitest';
import { simulateCrashes } from '../../workflow-engine/test/simulation.ts';
import { newStore } from '../test/schemas.ts';

it('ends as an undisturbed run does, whichever write fails', { timeout: 300_000 }, async () => {
  await simulateCrashes(() => newStore(), [501, 502, 503, 504, 505, 506]);
});
