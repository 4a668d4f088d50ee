import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { order } from '../fixtures/orders/jobs.ts';
import { BIN, commandCpu } from '../fixtures/project/command.ts';
import { price } from '../fixtures/project/configs/shop.ts';
import { firstAnswer } from '../fixtures/project/first-answer.ts';
import { optionsOf } from '../fixtures/project/options.ts';
import type { Job, Scenario } from '../fixtures/project/scenarios.ts';
import { projectOf } from '../fixtures/project/ways.ts';
import type { Case, Row } from '../harness/case.ts';
import { coldCpu } from '../harness/cold.ts';
import { quickCpu } from '../harness/warm.ts';

/** An app of so many agents and bindings. No two schemas are the same. */
function shop(agents: number, bindings: number): Job {
  const schema = (at: number): string =>
    `{ type: object, required: [bags], properties: { bags: { type: integer, maximum: ${100 + at} } } }`;
  const binding = (_: unknown, at: number): string => `
  - module_id: shop.price${at}
    target: ./shop.js:price
    input_schema: ${schema(at)}`;
  const agent = (at: number): string => `input: ${schema(at)}
workflow:
  - { id: price, type: module, config: { id: shop.price0, input: { bags: $input.bags } } }
return: { text: Total $stepResult.price.total }`;
  const files = {
    'src/shop.js': `export ${price}`,
    'src/shop.binding.yaml': `bindings:${Array.from({ length: bindings }, binding).join('')}\n`,
  };
  return {
    app: { config: 'shop', files },
    agents: (id) =>
      Object.fromEntries(
        Array.from({ length: agents }, (_, at) => [`${at ? `desk-${at}` : id}.yaml`, agent(at)]),
      ),
    input: { bags: 3 },
    proof: 'Total 42',
  };
}

const FIRST_ANSWERS: Scenario[] = [
  {
    name: 'agents',
    work: 'The first answer of an app with so many agents',
    sizes: [5, 50, 500],
    units: () => 1,
    job: (size) => shop(size, 1),
  },
  {
    name: 'bindings',
    work: 'The first answer of an app with so many bindings',
    sizes: [2, 20, 200],
    job: (size) => shop(1, size),
  },
  {
    name: 'rules',
    work: 'The first answer of an app with so many rules, and five times as many modules',
    sizes: [10, 100, 1000],
    library: 'Moleculer',
    rounds: 1,
    job(rules) {
      const settings = { rules, modules: 5 * rules };
      return { ...order(3, settings), byHand: { app: 'services', settings } };
    },
  },
];

const CHECK: Row = { name: 'check-all', work: 'Check so many agents of one step', sizes: [5, 50, 500] };

export const cases: Case[] = [
  ...FIRST_ANSWERS.flatMap(firstAnswer),
  {
    ...CHECK,
    way: 'library',
    async ours(size) {
      const { createBeddel } = await import('beddel');
      const project = projectOf(shop(size, 1));
      const options = await optionsOf(project);
      const check = () => createBeddel(options).check();
      const cost = await quickCpu(check, (diagnostics) => assert.deepEqual(diagnostics, []));
      // A check that read nothing would find nothing either.
      writeFileSync(join(project.folder, `src/agents/desk-${size - 1}.yaml`), 'workflow: 1');
      assert.notDeepEqual(await check(), []);
      return cost;
    },
  },
  {
    ...CHECK,
    way: 'command',
    ours: (size) =>
      commandCpu(projectOf(shop(size, 1)), ['check'], (printed) =>
        assert.match(printed, new RegExp(`\\b${size} agents`)),
      ),
  },
  {
    name: 'help',
    way: 'command',
    work: '`beddel --help`',
    sizes: [1],
    ours: () => coldCpu([BIN, '--help'], (printed) => assert.match(printed, /Usage/)),
    peer: {
      name: 'Node alone',
      measure: () => coldCpu(['--print', '1'], (printed) => assert.equal(printed, '1\n')),
    },
  },
];
