import { expect, it } from 'vitest';
import { app } from '../test/app.ts';

it('names the package that it needs from the app', async () => {
  expect(await app({}).beddel('worker')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('`beddel worker` needs @beddel/temporal, which is not installed'),
  });
});
