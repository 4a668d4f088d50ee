import type { Arguments } from '../arguments/command.ts';
import { EXIT } from '../exit.ts';
import { loadConfig } from '../project/config.ts';
import { openAgents } from '../project/open.ts';

export async function graph(args: Arguments): Promise<number> {
  const [agentId = ''] = args.operands;
  const agents = await openAgents(await loadConfig(args));
  process.stdout.write(agents.mermaid(agentId));
  return EXIT.ok;
}
