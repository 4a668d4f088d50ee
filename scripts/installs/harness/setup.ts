import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { CHECKOUT, manifestIn } from '../packages.ts';
import { fromManual } from './manual.ts';
import { openRegistryGate } from './registry-gate.ts';
import { type Env, shell } from './shell.ts';

export interface Ground {
  /** A folder outside the checkout. It has the repository as `beddel`, and the apps beside that. */
  readonly root: string;
  readonly tarballs: string;
  /** The `node` program of the lowest version that `engines` allows. */
  readonly oldestNode: string;
  readonly upstream: string;
  readonly env: Env;
}

declare module 'vitest' {
  interface ProvidedContext {
    ground: Ground;
  }
}

/** What npm, pnpm and vitest have set for this process, and a user's shell would not have. */
const INHERITED: RegExp =
  /^(?:npm_(?!config_)|npm_config_(?:local_prefix|user_agent|loglevel)$|INIT_CWD$|NODE_(?:ENV|PATH)$|VITEST|TEST$|GIT_(?:DIR|INDEX_FILE|WORK_TREE)$)/;

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'beddel-installs-')));
  const remove = (): Promise<void> => rm(root, { recursive: true, force: true });
  const upstream = (await shell('npm config get registry', root, process.env)).trim();
  const gate = await openRegistryGate(upstream);
  try {
    const env = { ...userEnv(root), npm_config_registry: gate.url, pnpm_config_registry: gate.url };
    const repository = await copyRepository(root, env);
    await shell(fromManual('Pack'), repository, env);
    const oldestNode = await installOldestNode(root, env);
    if (gate.refused.length > 0) throw new Error(`Packing asked the registry for ${gate.refused}.`);
    const tarballs = join(root, 'my-app/vendor/beddel');
    project.provide('ground', { root, tarballs, oldestNode, upstream, env });
    return remove;
  } catch (error) {
    await remove();
    throw error;
  } finally {
    gate.close();
  }
}

/** Of the checkout's programs, only `node` and `pnpm` stay within reach. */
function userEnv(root: string): Env {
  const bin = join(root, 'bin');
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, 'node'));
  symlinkSync(realpathSync(join(CHECKOUT, 'node_modules/pnpm/pnpm')), join(bin, 'pnpm'));
  const path = (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.startsWith(CHECKOUT));
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
    PATH: [bin, ...path].join(delimiter),
    NEXT_TELEMETRY_DISABLED: '1',
    // Packages that the checkout has built are not built again.
    TURBO_CACHE_DIR: join(CHECKOUT, '.turbo/cache'),
    // pnpm files what it learns under the registry's address, which is new for each gate.
    pnpm_config_cache_dir: join(root, 'pnpm-cache'),
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  };
}

/** A repository of the working tree as it stands, so that changes are tested before they are committed. */
async function copyRepository(root: string, env: Env): Promise<string> {
  const repository = join(root, 'beddel');
  const listed = await shell('git ls-files -z --cached --others --exclude-standard', CHECKOUT, env);
  for (const file of listed.split('\0').filter((file) => file && existsSync(join(CHECKOUT, file))))
    cpSync(join(CHECKOUT, file), join(repository, file));
  await shell(
    `git init --quiet --initial-branch main
     git add --all
     git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit --quiet --message Copy`,
    repository,
    env,
  );
  return repository;
}

async function installOldestNode(root: string, env: Env): Promise<string> {
  const version = `${manifestIn(join(CHECKOUT, 'packages/beddel')).engines.node.replace('>=', '')}.0`;
  await shell(
    `mkdir oldest && cd oldest && echo {} > package.json && npm install node@${version}`,
    root,
    env,
  );
  return join(root, 'oldest/node_modules/node/bin/node');
}
