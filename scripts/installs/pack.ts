// Writes a tarball of each built package to the folder that the argument names.
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CHECKOUT, PACKAGES } from './packages.ts';

const [folder = 'tarballs'] = parseArgs({ allowPositionals: true }).positionals;
// npm runs a script at the root, and says in INIT_CWD where the command was typed.
const destination: string = resolve(process.env.INIT_CWD ?? '.', folder);

for (const { folder, tarball } of PACKAGES) {
  // `prepack` would only build the package again.
  execFileSync('pnpm', ['pack', '--config.ignore-scripts=true', '--out', join(destination, tarball)], {
    cwd: join(CHECKOUT, 'packages', folder),
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

const optional: string[] = PACKAGES.filter((each) => each.optional).map((each) => each.folder);
console.log(`${destination} has beddel and all that it needs. Install those tarballs in one command.`);
console.log(`${join(destination, 'optional')} has ${optional.join(', ')}.`);
