import { inspect } from '@beddel/workflow-engine';
import { expect, it } from 'vitest';
import { agent, project, template } from '../../test/project.ts';

const typesOf = async (agents: any) => (await inspect(project(agents).settings)).typeDeclarations();

it('declares what each agent takes and returns', async () => {
  const input = {
    type: 'object',
    required: ['size'],
    properties: { size: { enum: ['s', 'm"'] }, tags: { type: 'array', items: { type: 'string' } } },
  };
  const order = { input, ...agent(template('a', { size: '$input.size', 'all tags': '$input.tags' })) };
  expect(await typesOf({ 'take-order': order })).toContain(`
    "take-order": {
      input: {
        size: "s" | "m\\"";
        tags?: ReadonlyArray<string>;
      };
      result: {
        size: "s" | "m\\"";
        "all tags": Array<string> | null;
      };
    };
`);
});

it('stays small for a result that doubles forty times', async () => {
  const steps = Array.from({ length: 40 }, (_, n) =>
    template(`s${n + 1}`, { a: `$stepResult.s${n}`, b: `$stepResult.s${n}` }),
  );
  const types = await typesOf({ main: agent(template('s0', { n: 1 }), ...steps) });
  expect(types.length).toBeLessThan(500_000);
});
