import { expect, it } from 'vitest';
import { generateAgents, generatedModules } from '../../test/generate.ts';
import { project } from '../../test/project.ts';
import { randomFrom } from '../../test/random.ts';

it('passes every generated valid agent, and runs it to what a plain model of the language gives', async () => {
  for (let seed = 1; seed <= 200; seed++) {
    const { agents, input, expected, effects: expectedEffects } = generateAgents(randomFrom(seed));
    const effects: string[] = [];
    const { app } = project(agents, { modules: generatedModules(effects) });
    expect(await app.check(), `seed ${seed}`).toEqual([]);
    expect(await app.run('main', input), `seed ${seed}`).toEqual(expected);
    expect(effects.sort(), `seed ${seed}`).toEqual(expectedEffects);
  }
});
