import { compileSchema } from '@beddel/core-executor';
import { inspect, UNKNOWN } from '@beddel/workflow-engine';
import { describe, expect, it } from 'vitest';
import { generateAgents, generatedModules } from '../../test/generate.ts';
import { agent, call, project, step, template } from '../../test/project.ts';
import { randomFrom } from '../../test/random.ts';

async function errorsUnder(settings: any) {
  const text = JSON.stringify((await inspect(settings)).editorSchema());
  // Our validator refuses the keywords that only editors know.
  const schema = compileSchema(
    JSON.parse(text.replace(/"(enumDescriptions|patternErrorMessage)"/g, '"x-$1"')),
  );
  return async (file: object) => (await schema.validate(JSON.parse(JSON.stringify(file)))).errors ?? [];
}

const notify = {
  type: 'notify',
  configSchema: {
    type: 'object',
    $defs: { level: { type: 'integer', maximum: 3 } },
    properties: { level: { $ref: '#/$defs/level' }, to: { type: 'string', pattern: '^#' } },
  },
  check: () => ({ result: UNKNOWN }),
  compile: () => () => ({}),
};
const OPTIONS = { modules: { 'shop.pay': () => ({}) }, primitives: { ping: () => ({}) }, steps: [notify] };
const helper = agent(template('a', 1));

describe('the editor schema', () => {
  it('accepts generated valid agents', async () => {
    for (let seed = 1; seed <= 40; seed++) {
      const { agents } = generateAgents(randomFrom(seed));
      const errorsIn = await errorsUnder(project(agents, { modules: generatedModules([]) }).settings);
      for (const file of Object.values<any>(agents)) expect(await errorsIn(file), `seed ${seed}`).toEqual([]);
    }
  });

  it.each([
    [true, { id: 1, type: 'ping' }],
    [true, { id: 'a', type: 'ping', config: null }],
    [true, step('a', 'notify', { level: 2, to: '#sales' }, { timeout: '1h 30m' })],
    [true, step('a', 'notify', { level: '$input.level', to: '$input.channel' })],
    [
      true,
      step('a', 'foreach', { items: '$input', concurrency: '${{ 1 + 1 }}', steps: [call('b', 'shop.pay')] }),
    ],
    [true, step('a', 'call-agent', { agentId: 'helper' }, { retry: { attempts: 2, backoff: 0 } })],
    [false, step('a', 'notify', { level: 4 })],
    [false, step('a', 'notify', { to: 'sales' })],
    [false, step('a', 'lmm', {})],
    [false, { id: 'a', type: 'module' }],
    [false, call('a', 'shop.pey')],
    [false, call('a', '$input.module')],
    [false, step('a', 'call-agent', { agentId: 'nobody' })],
    [false, template('a', 1, { timeout: '5 minutes' })],
    [false, template('a', 1, { retries: 2 })],
    [false, step('a', 'loop', { max: 'two', steps: [template('b', 1)] })],
    [false, step('a', 'switch', { cases: [{ if: true, steps: [call('b', 'shop.pey')] }] })],
  ])('agrees with the checker (valid: %s) on %j', async (valid, written) => {
    const { app, settings } = project({ main: agent(written), helper }, OPTIONS);
    const errors = await (await errorsUnder(settings))(agent(written));
    expect([(await app.check()).length === 0, errors.length === 0]).toEqual([valid, valid]);
  });
});
