import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './programs.ts';

export const USER = 'beddel';

export async function createCluster(folder: string, port: number, password: string): Promise<void> {
  writeFileSync(join(folder, 'password'), password);
  const options = ['--auth=scram-sha-256', '--pwfile=password', '--encoding=UTF8', '--locale=C', '--no-sync'];
  await run('initdb', ['--pgdata=data', `--username=${USER}`, ...options], folder);
  appendFileSync(
    join(folder, 'data', 'postgresql.conf'),
    `listen_addresses = '127.0.0.1'\nport = ${port}\nunix_socket_directories = ''\nmax_connections = 200\n`,
  );
}

export async function startCluster(folder: string): Promise<void> {
  try {
    await run('pg_ctl', ['start', '--wait', '--pgdata=data', '--log=postgres.log'], folder);
  } catch (cause) {
    throw new Error(`PostgreSQL did not start:\n${readFileSync(join(folder, 'postgres.log'), 'utf8')}`, {
      cause,
    });
  }
}

/** A crash loses what the server has not yet written to its log, and makes it recover when it next starts. */
export async function stopCluster(folder: string, crash: boolean): Promise<void> {
  if (!existsSync(join(folder, 'data', 'postmaster.pid'))) return;
  await run('pg_ctl', ['stop', '--wait', '--pgdata=data', `--mode=${crash ? 'immediate' : 'fast'}`], folder);
}
