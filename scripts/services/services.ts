// What a `*.services.test.ts` file imports.
import { startCluster, stopCluster } from './postgres.ts';
import type { Services } from './with-services.ts';

export function services(): Services {
  const described = process.env.BEDDEL_TEST_SERVICES;
  if (described === undefined)
    throw new Error('This test needs servers. Run it with `npm run test:services`.');
  return JSON.parse(described);
}

/** Stops PostgreSQL, cleanly or as a crash does, runs `meanwhile`, and starts it again on the same port. */
export async function restartPostgres({
  crash = false,
  meanwhile,
}: {
  readonly crash?: boolean;
  readonly meanwhile?: () => unknown;
} = {}): Promise<void> {
  const { folder } = services();
  await stopCluster(folder, crash);
  try {
    await meanwhile?.();
  } finally {
    await startCluster(folder);
  }
}
