import { median } from './median.ts';
import { type Launch, runNode } from './process.ts';

const REPORT_CPU = `data:text/javascript,${encodeURIComponent(`
  process.on('exit', () => {
    const { user, system } = process.cpuUsage();
    process.getBuiltinModule('node:fs').writeSync(3, String(user + system));
  });
`)}`;

/**
 * The CPU time of `node ...args` from its start to its exit, in microseconds. `check` gets what it printed.
 * Give it JavaScript: loading Node's type stripper would add a cost that no deployed program pays.
 */
export function coldCpu(
  args: readonly string[],
  check: (printed: string) => void,
  { starts = 5, ...launch }: Launch & { starts?: number } = {},
): number {
  const costs = Array.from({ length: starts }, () => {
    const { printed, figures } = runNode(['--import', REPORT_CPU, ...args], launch);
    check(printed);
    return figures[0] as number;
  });
  return median(costs);
}
