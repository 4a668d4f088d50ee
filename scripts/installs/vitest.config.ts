import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: import.meta.dirname,
  test: {
    include: ['*.installs.test.ts'],
    globalSetup: 'harness/setup.ts',
    maxWorkers: 2,
    // Long enough for an empty package cache on a busy machine.
    testTimeout: 900_000,
    hookTimeout: 900_000,
    teardownTimeout: 900_000,
  },
});
