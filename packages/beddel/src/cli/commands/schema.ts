import { inspect } from '../../app.ts';
import type { Arguments } from '../arguments/command.ts';
import { EXIT } from '../exit.ts';
import { loadConfig } from '../project/config.ts';

/** Needs no agent, since the schema is what helps to write the first. */
export async function schema(args: Arguments): Promise<number> {
  const app = await inspect(await loadConfig(args));
  process.stdout.write(`${JSON.stringify(app.editorSchema(), null, 2)}\n`);
  return EXIT.ok;
}
