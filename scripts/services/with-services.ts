import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCluster, startCluster, stopCluster, USER } from './postgres.ts';
import { freePort, newFolder, run, type Stop, serve } from './programs.ts';

export interface Services {
  /** As a superuser, in the database `postgres`. */
  readonly postgresUrl: string;
  /** The same through PgBouncer, in transaction mode. It passes on any database name. */
  readonly pgbouncerUrl: string;
  /** `host:port`. Its namespace is `default`. */
  readonly temporalAddress: string;
  /** Holds the servers' data and logs. */
  readonly folder: string;
}

const HOST = '127.0.0.1';

/** Starts the servers for the time of `use`. However that ends, they are stopped and their files removed. */
export async function withServices<T>(use: (services: Services) => Promise<T>): Promise<T> {
  const folder = newFolder();
  const stops: Stop[] = [() => rmSync(folder, { recursive: true, force: true })];
  const onStop = (stop: Stop): void => void stops.unshift(stop);
  try {
    const password = crypto.randomUUID();
    const urlAt = (port: number): string => `postgres://${USER}:${password}@${HOST}:${port}/postgres`;

    const postgresPort = await freePort();
    await createCluster(folder, postgresPort, password);
    onStop(() => stopCluster(folder, true));
    await startCluster(folder);

    const pgbouncerUrl = urlAt(await startPgBouncer(folder, postgresPort, password, onStop));
    const temporalAddress = await startTemporal(folder, onStop);
    return await use({ postgresUrl: urlAt(postgresPort), pgbouncerUrl, temporalAddress, folder });
  } finally {
    // One that fails to stop must not keep the others running.
    for (const stop of stops) await Promise.resolve().then(stop).catch(console.error);
  }
}

async function startPgBouncer(
  folder: string,
  postgresPort: number,
  password: string,
  onStop: (stop: Stop) => void,
): Promise<number> {
  const port = await freePort();
  const settings = [
    '[databases]',
    `* = host=${HOST} port=${postgresPort}`,
    '[pgbouncer]',
    `listen_addr = ${HOST}`,
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    'auth_file = users.txt',
    'pool_mode = transaction',
    // Few connections, taken in turn, so that whatever relies on a session fails.
    'default_pool_size = 4',
    'server_round_robin = 1',
    'server_login_retry = 1',
    'max_client_conn = 500',
  ];
  writeFileSync(join(folder, 'users.txt'), `"${USER}" "${password}"\n`);
  writeFileSync(join(folder, 'pgbouncer.ini'), `${settings.join('\n')}\n`);
  const probe = (): Promise<void> =>
    run('pg_isready', [`--host=${HOST}`, `--port=${port}`, `--username=${USER}`], folder);
  await serve('pgbouncer', ['pgbouncer.ini'], folder, probe, onStop);
  return port;
}

async function startTemporal(folder: string, onStop: (stop: Stop) => void): Promise<string> {
  const port = await freePort();
  const address = `${HOST}:${port}`;
  const probe = (): Promise<void> => run('temporal', ['workflow', 'count', '--address', address], folder);
  await serve(
    'temporal',
    ['server', 'start-dev', '--headless', '--ip', HOST, '--port', `${port}`],
    folder,
    probe,
    onStop,
  );
  return address;
}
