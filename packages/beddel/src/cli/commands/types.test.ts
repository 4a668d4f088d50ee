import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { app, ECHO } from '../test/app.ts';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

const REVIEWS = `input:
  type: object
  required: [reviews]
  properties:
    reviews: { type: array, items: { type: string } }
    options: { type: object, properties: { tone: { type: string } }, additionalProperties: true }
workflow:
  - id: each
    type: foreach
    config:
      items: $input.reviews
      steps:
        - id: rate
          type: llm
          config:
            prompt: $item
            output: { type: object, required: [mood], properties: { mood: { enum: [good, bad] } } }
return:
  moods: \${{ stepResult.each.results.map(r, r.output.mood) }}
  "odd */ key": $input.options.tone
`;

const USE = `import { createBeddel, type AgentInput } from 'beddel';
import { createBeddelHandler } from 'beddel/server';
const app = createBeddel();
interface Options { tone: string; more: number }
declare const options: Options;
declare const anyId: string;

const result = await app.run('reviews', { reviews: ['fine'] as const, options: { tone: 'dry', more: 1 } });
const moods: ('good' | 'bad')[] = result.moods;
const tone: string | null = result['odd */ key'];
const input: AgentInput<'reviews'> = { reviews: [], options };
await app.run('reviews', input, { signal: AbortSignal.abort() });
await app.run('no-input');
(await app.run(anyId, { any: 'thing' })).whatever;

// @ts-expect-error
await app.run('reveiws', { reviews: [] });
// @ts-expect-error
await app.run('reveiws');
// @ts-expect-error
await app.run('reviews');
// @ts-expect-error
await app.run('reviews', { reviews: [1] });
// @ts-expect-error
await app.run('reviews', { reviews: [], option: {} });
// @ts-expect-error
await app.run('reviews', { reviews: [], options: { tone: 1 } });
// @ts-expect-error
result.mood;
// @ts-expect-error
const sure: string = result['odd */ key'];
// @ts-expect-error
await createBeddelHandler().app.run('reviews', {});
`;

describe('beddel types', () => {
  it('types app.run, so that a wrong id, input or field does not compile', async () => {
    const { beddel, start } = app({
      'src/agents/reviews.yaml': REVIEWS,
      'src/agents/no-input.yaml': ECHO,
      'use.ts': USE,
      'tsconfig.json': JSON.stringify({
        compilerOptions: { strict: true, noEmit: true, skipLibCheck: true, module: 'nodenext', types: [] },
      }),
    });
    expect(await beddel('types')).toEqual({
      code: 0,
      stdout: '',
      stderr: 'Wrote the types of 2 agents to beddel-env.d.ts.\n',
    });
    expect(await start([TSC]).ended).toEqual({ code: 0, stdout: '', stderr: '' });
  });

  it('writes where it is told, or prints', async () => {
    const { beddel, root } = app({ 'src/agents/echo.yaml': ECHO });
    await beddel('types', '--out', 'types/agents.d.ts');
    expect(existsSync(join(root, 'types/agents.d.ts'))).toBe(true);
    expect((await beddel('types', '--out', '-')).stdout).toContain('interface BeddelAgents');
  });

  it('writes nothing while an agent has errors', async () => {
    const { beddel, root } = app({ 'src/agents/bad.yaml': 'workflow: []' });
    expect(await beddel('types')).toMatchObject({ code: 1, stderr: expect.stringContaining('has no steps') });
    expect(existsSync(join(root, 'beddel-env.d.ts'))).toBe(false);
  });
});
