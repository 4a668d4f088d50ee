import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Arguments } from '../arguments/command.ts';
import { EXIT, UsageError } from '../exit.ts';
import { loadConfig } from '../project/config.ts';
import { openAgents } from '../project/open.ts';
import { count } from '../terminal/style.ts';

export async function types(args: Arguments): Promise<number> {
  const out = args.value('out') ?? 'beddel-env.d.ts';
  const agents = await openAgents(await loadConfig(args));
  const declarations = agents.typeDeclarations();
  if (out === '-') {
    process.stdout.write(declarations);
    return EXIT.ok;
  }

  try {
    await mkdir(dirname(out), { recursive: true });
    await writeFile(out, declarations);
  } catch (error) {
    throw new UsageError(`cannot write ${out}: ${(error as Error).message}`);
  }
  process.stderr.write(`Wrote the types of ${count(agents.agentIds().length, 'agent')} to ${out}.\n`);
  return EXIT.ok;
}
