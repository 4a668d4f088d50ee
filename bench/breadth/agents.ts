import type { Scenario } from '../fixtures/project/scenarios.ts';
import { everyWay } from '../fixtures/project/ways.ts';
import type { Case } from '../harness/case.ts';

const BASKET = `
workflow:
  - id: basket
    type: output-generator
    config:
      template:
        text: Total \${{ sum(input.lines.filter(l, l.count > 0).map(l, l.price * l.count)) }};
`;

const CHECKOUT = `
input:
  type: object
  properties:
    rows: { type: array, items: { type: object, properties: { name: { type: string }, card: { type: string, x-sensitive: true } } } }
workflow:
  - { id: pay, type: module, config: { id: checkout, input: { rows: $input.rows } } }
return: { text: "Paid $stepResult.pay.paid;" }
`;

/** Calls a chain of five sub-agents for each item. Each adds one to what the next gives. */
function chain(id: string): Record<string, string> {
  const call = (level: number): string =>
    `{ id: next, type: call-agent, config: { agentId: ${id}-${level}, input: {} } }`;
  const links = [1, 2, 3, 4].map((level) => [
    `${id}-${level}.yaml`,
    `workflow: [${call(level + 1)}]\nreturn:\n  depth: \${{ stepResult.next.depth + 1 }}`,
  ]);
  return {
    [`${id}.yaml`]: `
workflow: [{ id: each, type: foreach, config: { items: $input.items, steps: [${call(1)}] } }]
return:
  text: Calls \${{ sum(stepResult.each.results.map(r, r.depth)) }};`,
    ...Object.fromEntries(links),
    [`${id}-5.yaml`]: 'workflow: [{ id: end, type: output-generator, config: { template: { depth: 1 } } }]',
  };
}

function list<Item>(length: number, item: (at: number) => Item): Item[] {
  return Array.from({ length }, (_, at) => item(at));
}

const SCENARIOS: Scenario[] = [
  {
    name: 'sub-agents',
    work: 'Call sub-agents five deep, so many times',
    sizes: [1, 10, 100],
    library: 'Moleculer',
    job: (size) => ({
      agents: chain,
      byHand: { app: 'chain' },
      input: { items: list(size, Number) },
      proof: `Calls ${5 * size};`,
    }),
  },
  {
    name: 'expressions',
    work: 'Filter, map and sum a list so long',
    sizes: [1000, 10_000, 100_000],
    job: (size) => ({
      agents: (id) => ({ [`${id}.yaml`]: BASKET }),
      byHand: { app: 'basket' },
      input: { lines: list(size, (at) => ({ price: 3, count: at % 2 })) },
      proof: `Total ${1.5 * size};`,
    }),
  },
  {
    name: 'sealed',
    work: 'Seal a sensitive field in so many rows, and open them for a module',
    sizes: [100, 1000, 10_000],
    job: (size) => ({
      agents: (id) => ({ [`${id}.yaml`]: CHECKOUT }),
      byHand: { app: 'checkout' },
      input: { rows: list(size, (at) => ({ name: `Customer ${at}`, card: `4111-${1e7 + at}` })) },
      proof: `Paid ${size};`,
    }),
  },
];

export const cases: Case[] = SCENARIOS.flatMap((scenario) => everyWay({ ...scenario, rounds: 1 }));
