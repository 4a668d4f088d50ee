import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, closeSync, existsSync, mkdtempSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

const SOURCES = {
  initdb: 'apt-get install postgresql, or brew install postgresql',
  pg_ctl: 'apt-get install postgresql, or brew install postgresql',
  pg_isready: 'apt-get install postgresql, or brew install postgresql',
  pgbouncer: 'apt-get install pgbouncer, or brew install pgbouncer',
  temporal: "conda-forge's temporalio-cli, or brew install temporal",
} as const;

export type Program = keyof typeof SOURCES;
export type Stop = () => Promise<void> | void;

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

function find(program: string): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.sort((a, b) => Number(b) - Number(a)).map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    '/usr/sbin',
  ];
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** A line for each program that is not installed, with how to get it. */
export function missingPrograms(): string[] {
  return Object.entries(SOURCES).flatMap(([name, source]) =>
    find(name) ? [] : `${name} is missing: ${source}`,
  );
}

/** PostgreSQL and PgBouncer refuse to run as root. */
function plainUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A folder that only the servers' user can enter. */
export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'beddel-services-'));
  const user = plainUser();
  if (user) chownSync(folder, user.uid, user.gid);
  return folder;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function run(program: Program, args: readonly string[], folder: string): Promise<void> {
  await promisify(execFile)(find(program) ?? program, args, {
    cwd: folder,
    env: envIn(folder),
    ...plainUser(),
  });
}

/** Starts a server, and waits until `probe` stops failing. `onStop` is told how to stop it before the wait. */
export async function serve(
  program: Program,
  args: readonly string[],
  folder: string,
  probe: () => Promise<void>,
  onStop: (stop: Stop) => void,
): Promise<void> {
  const logFile = join(folder, `${program}.log`);
  const log = openSync(logFile, 'a');
  const options = { cwd: folder, env: envIn(folder), ...plainUser() };
  const server = spawn(find(program) ?? program, args, { ...options, stdio: ['ignore', log, log] });
  closeSync(log);
  await once(server, 'spawn');
  onStop(() => kill(server));

  const deadline = Date.now() + 60_000;
  while (isAlive(server) && Date.now() < deadline) {
    if (
      await probe().then(
        () => true,
        () => false,
      )
    )
      return;
    await sleep(100);
  }
  throw new Error(`${program} did not start:\n${readFileSync(logFile, 'utf8')}`);
}

/** Nothing of the caller's own PG* or TEMPORAL_* settings reaches the servers. */
function envIn(folder: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(?:PG|TEMPORAL_)/.test(name));
  return {
    ...(Object.fromEntries(inherited) as NodeJS.ProcessEnv),
    HOME: folder,
    LC_ALL: 'C',
    TEMPORAL_VERSION_CHECK_DISABLED: '1',
  };
}

function isAlive(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}

async function kill(child: ChildProcess): Promise<void> {
  if (isAlive(child) && child.kill('SIGKILL')) await once(child, 'exit');
}
