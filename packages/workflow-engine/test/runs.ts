import { newRun as sample } from '../src/testing/cases/samples.ts';

/** The store contract's sample run, for a store's own tests. Its first entry is the same for every id. */
export const newRun = (id, fields = {}) => sample(id, { start: 'start', leaseMs: 60_000, ...fields });
