import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { priceModule } from '../../fixtures/pricing.ts';
import { scratchFolder } from '../../harness/scratch.ts';
import { warmCpu } from '../../harness/warm.ts';
import type { Workload } from '../../harness/workload.ts';
import { AGENTS, agentFiles, MISTAKE, STEPS } from './agents.ts';

interface AgentFile {
  input: object;
  workflow: { config: { output?: object } }[];
}

async function check(): Promise<number> {
  const { createBeddel } = await import('beddel');
  const { executorOf } = await import('../../fixtures/governed-agent.ts');
  const agentsPath = scratchFolder(agentFiles());
  const executor = executorOf({ 'shop.price': priceModule() });
  return warmCpu(
    () => createBeddel({ agentsPath, executor }).check(),
    (diagnostics) => {
      assert.equal(diagnostics.length, 1, JSON.stringify(diagnostics.slice(0, 3)));
      assert.match(diagnostics[0]?.message ?? '', new RegExp(MISTAKE));
    },
  );
}

async function parseAndCompile(): Promise<number> {
  const { load } = await import('js-yaml');
  const { Compile } = await import('typebox/schema');
  const folder = scratchFolder(agentFiles());
  return warmCpu(
    () =>
      readdirSync(folder).map((name) => {
        const { input, workflow } = load(readFileSync(join(folder, name), 'utf8')) as AgentFile;
        const schemas = [input, ...workflow.flatMap(({ config }) => config.output ?? [])];
        return { workflow, validators: schemas.map((schema) => Compile(schema)) };
      }),
    (agents) => {
      assert.equal(agents.flatMap(({ workflow }) => workflow).length, AGENTS * STEPS);
      const verdicts = agents.at(-1)?.validators.map((each) => each.Check({ intent: 'buy', bags: 1 }));
      assert.deepEqual(verdicts, [false, true, true, true, true]);
    },
  );
}

export const workload: Workload = {
  title: 'Checking 200 agents',
  work: 'A new app checks 200 files of 20 steps, with five schemas and eight expressions each. The comparison reads the same files, parses them with js-yaml and compiles their schemas with TypeBox.',
  unit: 'cpu',
  target: { cost: 2 },
  ours: check,
  peers: { 'parsing and compiling': parseAndCompile },
};
