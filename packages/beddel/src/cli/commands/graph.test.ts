import { expect, it } from 'vitest';
import { app, ECHO } from '../test/app.ts';

it('prints an agent as Mermaid, and names the likely one for a wrong id', async () => {
  const { beddel } = app({ 'src/agents/echo.yaml': ECHO });
  expect(await beddel('graph', 'echo')).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^flowchart TD\n[\s\S]*echo<br>output-generator/),
    stderr: '',
  });
  expect(await beddel('graph', 'ecoh')).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('did you mean `echo`?'),
  });
});
