import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { newApp, ON_OLDEST_NODE } from './harness/app.ts';
import { bundleForBrowser } from './harness/bundle.ts';
import { expectMainJob } from './harness/main-job.ts';
import { fromManual } from './harness/manual.ts';
import { typeErrors } from './harness/type-errors.ts';
import { PACKAGES } from './packages.ts';

const entries = PACKAGES.flatMap(({ name, exports }) =>
  Object.keys(exports).map((path) => name + path.slice(1)),
);

describe.each([
  {
    manager: 'npm',
    checkPeers: 'npm ls --all',
    add: 'npm install',
    reinstall: 'npm ci',
    types: { module: 'preserve', lib: ['es2023', 'dom'] },
  },
  {
    manager: 'pnpm',
    checkPeers: 'pnpm peers check',
    add: 'pnpm add',
    reinstall: 'pnpm install --frozen-lockfile',
    types: { module: 'nodenext', lib: ['es2023'] },
  },
])('tarballs with $manager', async ({ manager, checkPeers, add, reinstall, types }) => {
  const app = await newApp(`${manager}-app`);
  const install = fromManual(`Install with ${manager}`);
  beforeAll(async () => {
    app.addTarballs();
    await app.run(install);
  });

  it('bring what beddel needs, and neither the optional packages nor Next.js', async () => {
    const installed = PACKAGES.filter(({ name }) => existsSync(join(app.folder, 'node_modules', name)));
    expect(installed).toEqual(PACKAGES.filter(({ optional }) => !optional));
    expect(await app.run('find node_modules -path "*/node_modules/next" -o -path node_modules/next')).toBe(
      '',
    );
    await app.run(checkPeers);
  });

  it('run the main job', () => expectMainJob(app));

  it('run the main job on the oldest Node', () => expectMainJob(app, ON_OLDEST_NODE));

  it('add no bytes to a browser bundle through beddel/client', async () => {
    expect(await bundleForBrowser(app.folder, "export * from 'beddel/client';")).toEqual({
      code: '',
      files: [expect.stringMatching(/beddel\/dist\/client\.js$/)],
    });
  });

  it('are updated by the same command, and reinstalled from the lockfile', async () => {
    await app.run(`
      tar -xzf vendor/beddel/core-executor.tgz
      echo newer > package/README.md
      tar -czf vendor/beddel/core-executor.tgz package
      rm -r package`);
    for (const script of [install, `rm -r node_modules && ${reinstall}`]) {
      await app.run(script);
      expect(app.read('node_modules/@beddel/core-executor/README.md')).toBe('newer\n');
    }
  });

  describe('and the optional packages', () => {
    beforeAll(async () => {
      await app.run(fromManual(`Add them with ${manager}`));
      await app.run(`${add} --save-dev @types/node@22`);
    });

    it('have their peers', () => app.run(checkPeers));

    it('load every entry on the oldest Node, the same by require as by import', async () => {
      app.write(
        'entries.cjs',
        `const { equal } = require('node:assert/strict');
         for (const entry of ${JSON.stringify(entries)}) {
           const required = require(entry);
           import(entry).then((imported) => equal(required, imported));
         }
         console.log(process.version, typeof require('beddel').createBeddel);`,
      );
      const lowest = PACKAGES[0]!.engines.node.replace('>=', 'v');
      expect(await app.run('node entries.cjs', ON_OLDEST_NODE)).toBe(`${lowest}.0 function\n`);
    });

    it(`compile in a strict app with module ${types.module} and lib ${types.lib}`, () => {
      app.add('shop');
      app.write('entries.ts', entries.map((entry, n) => `export * as entry${n} from '${entry}';`).join('\n'));
      expect(typeErrors(app.folder, ['main.ts', 'misuse.ts', 'entries.ts'], types)).toBe('');
    });
  });
});
