import assert from 'node:assert/strict';
import { type Price, price, priceModule } from '../fixtures/pricing.ts';
import { patientCpu } from '../harness/warm.ts';
import type { Workload } from '../harness/workload.ts';

const SHOPS: string[] = Array.from({ length: 10 }, (_, index) => `shop${index}`);

const branch = (id: string): string => `
        - { id: ${id}, type: module, config: { id: shop.price, input: { bags: $input.bags } } }`;

const AGENT = `
metadata: { name: Quotes, version: "1.0.0" }
workflow:
  - id: quotes
    type: parallel
    config:
      steps:${SHOPS.map(branch).join('')}
`;

function measure(run: (input: { bags: number }) => Promise<unknown>): Promise<number> {
  return patientCpu(
    () => run({ bags: 3 }),
    (output) => assert.deepEqual(output, Object.fromEntries(SHOPS.map((id) => [id, { total: 42 }]))),
  );
}

export const workload: Workload = {
  title: 'Ten parallel branches',
  work: 'Ten branches call one async function, and their results are joined. The graph is compiled once and has no checkpointer.',
  unit: 'cpu',
  target: { speed: 10 },
  async ours() {
    const { governedAgent } = await import('../fixtures/governed-agent.ts');
    return measure(governedAgent(AGENT, { 'shop.price': priceModule() }));
  },
  peers: {
    async 'LangGraph.js'() {
      const { Annotation, END, START, StateGraph } = await import('@langchain/langgraph');
      const State = Annotation.Root({
        bags: Annotation<number>,
        quotes: Annotation<Record<string, Price>>({
          reducer: (all, more) => ({ ...all, ...more }),
          default: () => ({}),
        }),
      });
      const builder = new StateGraph(State);
      for (const id of SHOPS) {
        builder
          .addNode(id, async ({ bags }) => ({ quotes: { [id]: await price({ bags }) } }))
          .addEdge(START, id)
          .addEdge(id, END);
      }
      const graph = builder.compile();
      return measure(async (input) => (await graph.invoke(input)).quotes);
    },
  },
};
