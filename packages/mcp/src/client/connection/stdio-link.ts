import type { ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import type { StdioServer } from '../options.ts';
import type { Link } from './link.ts';

const KEPT_STDERR = 2000;

export function stdioLink({ command, args = [], env, cwd }: StdioServer): Link {
  const transport = new StdioClientTransport({ command, args: [...args], env, cwd, stderr: 'pipe' });
  let stderr = '';
  (transport.stderr as Readable).setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-KEPT_STDERR);
  });

  // The SDK has no public way to its process. The test that a script exits by itself watches over this name.
  const running = (): ChildProcess | undefined =>
    (transport as unknown as { _process?: ChildProcess })._process;
  // A server should stop when its input ends, and one with a timer or a socket open may not.
  const kill = (): unknown => running()?.kill();
  process.once('exit', kill);

  return {
    transport,
    hold(held: boolean): void {
      const child = running();
      const pipes = (child?.stdio ?? []) as (Socket | null)[];
      for (const handle of [child, ...pipes]) handle?.[held ? 'ref' : 'unref']();
    },
    clues: () => (stderr ? { stderr } : {}),
    farewell: async () => void process.off('exit', kill),
    expired: () => false,
  };
}
