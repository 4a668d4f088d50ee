import assert from 'node:assert/strict';
import { join } from 'node:path';
import { post } from '../fixtures/chat/wire.ts';
import { commandCpu } from '../fixtures/project/command.ts';
import type { Case } from '../harness/case.ts';
import { coldCpu } from '../harness/cold.ts';
import { type Files, scratchFolder } from '../harness/scratch.ts';
import { quickCpu } from '../harness/warm.ts';

function numbered(count: number, file: (at: number) => [name: string, text: string]): Files {
  return Object.fromEntries(Array.from({ length: count }, (_, at) => file(at)));
}

/** An app of so many agents and bindings. No two schemas are the same. */
function shop(agents: number, bindings: number): string {
  const binding = (_: unknown, at: number): string => `
  - module_id: shop.price${at}
    target: ./shop.js:price
    input_schema: { type: object, required: [bags], properties: { bags: { type: integer, maximum: ${100 + at} } } }`;
  return scratchFolder({
    'beddel.config.ts': "export default { bindings: 'src/shop.binding.yaml' } satisfies object;",
    'src/shop.js': 'export const price = ({ bags }) => ({ total: bags * 14 });',
    'src/shop.binding.yaml': `bindings:${Array.from({ length: bindings }, binding).join('')}\n`,
    ...numbered(agents, (at) => [
      `src/agents/desk-${at}.yaml`,
      `input: { type: object, required: [bags], properties: { bags: { type: integer, maximum: ${100 + at} } } }
workflow:
  - { id: price, type: module, config: { id: shop.price0, input: { bags: $input.bags } } }
return: { text: Total $stepResult.price.total }`,
    ]),
  });
}

function optionsOf(folder: string): { agentsPath: string; bindings: string } {
  return { agentsPath: join(folder, 'src/agents'), bindings: join(folder, 'src/shop.binding.yaml') };
}

function checkTotal(answer: unknown): void {
  assert.match(JSON.stringify(answer), /Total 42/);
}

/** The first answer of a new app, by each way in. */
function firstAnswer(
  row: Pick<Case, 'name' | 'work' | 'sizes' | 'units'>,
  folderOf: (size: number) => string,
): Case[] {
  async function library(size: number): Promise<number> {
    const { createBeddel } = await import('beddel');
    const options = optionsOf(folderOf(size));
    return quickCpu(() => createBeddel(options).run('desk-0', { bags: 3 }), checkTotal);
  }
  async function http(size: number): Promise<number> {
    const { createBeddelHandler } = await import('beddel/server');
    const options = optionsOf(folderOf(size));
    return quickCpu(() => post(createBeddelHandler(options), '{"agentId":"desk-0","bags":3}'), checkTotal);
  }
  const run = ['run', 'desk-0', '--input', '{"bags":3}'];
  return [
    { ...row, way: 'library', ours: library },
    { ...row, way: 'http', ours: http },
    { ...row, way: 'command', ours: (size) => commandCpu(folderOf(size), run, checkTotal) },
  ];
}

const CHECK = { name: 'check-all', work: 'Check so many agents of one step', sizes: [5, 50, 500] };

export const cases: Case[] = [
  ...firstAnswer(
    {
      name: 'agents',
      work: 'The first answer of an app with so many agents',
      sizes: [5, 50, 500],
      units: () => 1,
    },
    (size) => shop(size, 1),
  ),
  ...firstAnswer(
    { name: 'bindings', work: 'The first answer of an app with so many bindings', sizes: [2, 20, 200] },
    (size) => shop(1, size),
  ),
  {
    ...CHECK,
    way: 'library',
    async ours(size) {
      const { createBeddel } = await import('beddel');
      const options = optionsOf(shop(size, 1));
      return quickCpu(
        () => createBeddel(options).check(),
        (diagnostics) => assert.deepEqual(diagnostics, []),
      );
    },
  },
  {
    ...CHECK,
    way: 'command',
    ours: (size) =>
      commandCpu(shop(size, 1), ['check'], (printed) => assert.match(printed, new RegExp(`${size} agents`))),
  },
  {
    name: 'help',
    way: 'command',
    work: '`beddel --help`',
    sizes: [1],
    ours: () => commandCpu(scratchFolder(), ['--help'], (printed) => assert.match(printed, /Usage/), 5),
    peer: {
      name: 'Node alone',
      measure: () => coldCpu(['--print', '1'], (printed) => assert.equal(printed, '1\n')),
    },
  },
];
