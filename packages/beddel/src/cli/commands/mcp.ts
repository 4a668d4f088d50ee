import type { Identity } from '@beddel/core-executor';
import type { Beddel } from '@beddel/workflow-engine';
import type { Arguments } from '../arguments/command.ts';
import { readIdentity } from '../arguments/identity.ts';
import { EXIT, UsageError } from '../exit.ts';
import { importFromApp } from '../project/app-package.ts';
import { cancellable } from '../project/interruption.ts';
import { withApp } from '../project/with-app.ts';

interface McpPackage {
  serveMcpStdio(app: Beddel, options: { identity: Identity | null; signal: AbortSignal }): Promise<void>;
}

export async function mcp(args: Arguments): Promise<number> {
  const identity = await readIdentity(args);
  const { serveMcpStdio } = await importFromApp<McpPackage>('mcp', '@beddel/mcp');
  return withApp(args, async (open) => {
    // A client shows a server with no tools as healthy, and that is what a wrong folder would give.
    if ((await open.app.remote.offers({ identity })).length === 0) {
      const help = "start it in the app's folder, and run `beddel check` there";
      throw new UsageError(`the app in ${process.cwd()} has nothing to offer`, help);
    }
    return cancellable(open, async (signal) => {
      await serveMcpStdio(open.app, { identity, signal });
      return EXIT.ok;
    });
  });
}
