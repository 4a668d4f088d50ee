import { join } from 'node:path';
import { withBeddel } from '@beddel/next-adapter';
import { expect, it } from 'vitest';

it('traces the default folder of agents for every route', () => {
  expect(withBeddel({ output: 'standalone' })).toEqual({
    output: 'standalone',
    outputFileTracingIncludes: { '/*': ['./src/agents/**/*'] },
  });
});

it('adds the named files and folders to what the config already traces', () => {
  const config = { outputFileTracingIncludes: { '/*': ['./locales/*'], '/pdf': ['./fonts/*'] } };
  const files = {
    agentsPath: './app/[shop]/agents/',
    bindings: join(process.cwd(), 'bindings'),
    acl: 'acl.yml',
  };
  expect(withBeddel(config, files).outputFileTracingIncludes).toEqual({
    '/*': ['./locales/*', './app/?shop?/agents/**/*', './bindings/**/*', './acl.yml'],
    '/pdf': ['./fonts/*'],
  });
  expect(config.outputFileTracingIncludes['/*']).toEqual(['./locales/*']);
});

it('wraps a config that is a function of the phase', async () => {
  const config = withBeddel(async (phase: string) => ({ distDir: phase }));
  expect(await config('build')).toEqual({
    distDir: 'build',
    outputFileTracingIncludes: { '/*': ['./src/agents/**/*'] },
  });
});
