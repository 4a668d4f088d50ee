import { compileSchema } from 'beddel';
import { expect, it } from 'vitest';
import { app } from '../test/app.ts';

it("prints a schema that knows this app's tools, even before it has an agent", async () => {
  const { beddel } = app({
    'beddel.config.ts': `export default {
      tools: { weather: { description: 'Looks outside.', parameters: { type: 'object' }, execute: () => ({}) } },
    };`,
  });
  const { stdout } = await beddel('schema');
  // Our validator refuses the keywords that only editors know.
  const schema = compileSchema(
    JSON.parse(stdout.replace(/"(enumDescriptions|patternErrorMessage)"/g, '"x-$1"')),
  );
  const fits = async (config: object) =>
    !(await schema.validate({ workflow: [{ id: 'a', type: 'llm', config }] })).errors;

  expect(
    await fits({ prompt: 'hi', tools: ['weather', { name: 'calculator' }], temperature: '$input.t' }),
  ).toBe(true);
  expect(await fits({ prompt: 'hi', tools: ['wether'] })).toBe(false);
  expect(await fits({ prompt: 'hi', temperature: 'warm' })).toBe(false);
});
