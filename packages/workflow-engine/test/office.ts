import { customer, durableProject, waiting } from './durable-project.ts';
import { call, step } from './project.ts';
import { metered } from './stores.ts';

export const ask = step('ask', 'approval', { message: 'Pay $item?' });
export const pay = call('pay', 'pay', { to: '$item' });
export const each = (steps: object[], config = {}, more = {}) =>
  step('each', 'foreach', { items: '$input.names', steps, ...config }, more);
export const namesOf = (count: number) => Array.from({ length: count }, (_, at) => `n${at}`);
/** Makes a run large, however few items it has. */
export const BALLAST = 'x'.repeat(100_000);

/** An app whose agent `main` pays people, each once that is approved. */
export function office(agents: Record<string, object>, options: any = {}) {
  const meter = metered(options.store);
  const paid: string[] = [];
  const modules = { pay: ({ to }: any) => paid.push(to) && { to }, ...options.modules };
  const made = durableProject(agents, { ...options, store: meter.store, modules });
  const desk = made.restart({ scheduler: { dispatch() {} } });
  const start = (names: string[], runId = 'r') =>
    waiting(made.app.run('main', { names, ballast: BALLAST }, { runId, identity: customer }));
  const decide = async (name: string, approved = true, runId = 'r') => {
    const open = await desk.approvals.list({ identity: customer });
    const { id } = open.find((one) => one.runId === runId && one.message === `Pay ${name}?`)!;
    await desk.approvals.decide(id, { approved }, { identity: customer });
  };
  /** Approves these one at a time, and gives what the last wake has read. */
  const approve = async (names: string[], app = made.app, runId = 'r') => {
    for (const name of names) {
      await decide(name, true, runId);
      await app.runs.advance(runId);
    }
    return meter.reads.at(-1)!;
  };
  return { ...made, ...meter, paid, desk, start, decide, approve };
}
