import { beforeAll, describe, expect, it } from 'vitest';
import { newApp } from './harness/app.ts';
import { expectMainJob } from './harness/main-job.ts';
import { fromManual } from './harness/manual.ts';

describe('a git URL with pnpm', async () => {
  const app = await newApp('git-app');
  beforeAll(async () => {
    await app.run(fromManual('Install from git'));
  });

  it('runs the main job', () => expectMainJob(app));

  it('has its peers', () => app.run('pnpm peers check'));

  it('brings the types and the licence', () => {
    expect(app.read('node_modules/beddel/dist/index.d.ts')).toContain('createBeddel');
    expect(app.read('node_modules/beddel/LICENSE')).toContain('MIT License');
  });
});
