import assert from 'node:assert/strict';
import { join } from 'node:path';
import { scratchFolder } from '../harness/scratch.ts';
import { warmCpu } from '../harness/warm.ts';
import type { Workload } from '../harness/workload.ts';

const STEPS = 10;

function step(_: unknown, index: number): string {
  const before = index === 0 ? '$input' : `$stepResult.r${index - 1}`;
  return `
  - id: s${index}
    type: output-generator
    config:
      template:
        orderId: ${before}.orderId
        total: ${before}.total
        note: Order ${before}.orderId passed desk ${index}
    ${index < STEPS - 1 ? `result: r${index}` : ''}`;
}

const AGENT = `
metadata: { name: Desks, version: "1.0.0" }
workflow:${Array.from({ length: STEPS }, step).join('')}
`;

function measure(run: (input: Record<string, unknown>) => Promise<unknown>): Promise<number> {
  return warmCpu(
    () => run({ orderId: 'o-17', total: 42 }),
    (output) => assert.deepEqual(output, { orderId: 'o-17', total: 42, note: 'Order o-17 passed desk 9' }),
  );
}

export const workload: Workload = {
  title: 'Workflow',
  work: 'Ten template steps, each of which reads the one before: two values, and one reference within text. Both run the same file, already loaded.',
  unit: 'cpu',
  target: { speed: 4 },
  async ours() {
    const { governedAgent } = await import('../fixtures/governed-agent.ts');
    return measure(governedAgent(AGENT));
  },
  peers: {
    async 'beddel 1.0.7'() {
      const { importBeddel1 } = await import('../fixtures/beddel-1.ts');
      const { loadYaml, WorkflowExecutor } = await importBeddel1();
      const file = join(scratchFolder({ 'desks.yaml': AGENT }), 'desks.yaml');
      const executor = new WorkflowExecutor(await loadYaml(file));
      return measure((input) => executor.execute(input));
    },
  },
};
