import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { UsageError } from '../exit.ts';

/** The app's own copy of a package that a command needs, and that `beddel` does not bring. */
export function importFromApp<Exports>(command: string, name: string, entry = ''): Promise<Exports> {
  let file: string;
  try {
    file = createRequire(resolve('package.json')).resolve(name + entry);
  } catch {
    const help = `add ${name} to the app's dependencies, from the same place as beddel; and start this in the app's folder`;
    throw new UsageError(
      `\`beddel ${command}\` needs ${name}, which is not installed in ${process.cwd()}`,
      help,
    );
  }
  return import(pathToFileURL(file).href);
}
