import { setTimeout as sleep } from 'node:timers/promises';
import { createGoogle } from '@ai-sdk/google';
import { type BeddelHandler, createBeddelHandler, sqliteStore } from 'beddel/server';
import { MAX_RUNS } from '../../../../plan.ts';

const handler: BeddelHandler = createBeddelHandler({
  agentsPath: 'agents',
  providers: { google: createGoogle({ apiKey: 'none', baseURL: process.env.SOAK_PROVIDER }) },
  modules: [{ moduleId: 'ledger.add', execute: () => sleep(200, {}) }],
  store: sqliteStore(process.env.SOAK_STORE ?? 'unused.db'),
  limits: { runs: MAX_RUNS },
  // The provider's faults are meant, and would bury all else.
  logger: {
    warn() {},
    error: (line, cause) => String(line).includes('MODEL_') || console.error(line, cause),
  },
});

process.once('SIGTERM', () => void handler.app.close());

export { handler as GET, handler as POST };
