import { describe, expect, it } from 'vitest';
import { app, BIN, calling, ECHO } from '../test/app.ts';

describe('beddel.config.ts', () => {
  it("is read as the app's bundler would, and shares its files with the bindings' targets", async () => {
    const { beddel } = app({
      'tsconfig.json': '{ /* a comment */ "compilerOptions": { "paths": { "@/*": ["./src/*"] }, } }',
      'beddel.config.ts': `import { defineConfig } from 'beddel';
        import { ledger } from '@/ledger';
        ledger.push('config');
        export default defineConfig({ bindings: 'src/shop.binding.yaml' });`,
      'src/ledger.ts': `import 'server-only'; export const ledger: string[] = [];`,
      'src/shop.ts': `import { ledger } from '@/ledger';
        enum State { Paid = 'paid' }
        export const pay = () => ({ state: State.Paid, ledger });`,
      'src/shop.binding.yaml': 'bindings: [{ module_id: shop.pay, target: "./shop.ts:pay" }]',
      'src/agents/pay.yaml': calling('shop.pay'),
    });
    const { stdout, stderr } = await beddel('run', 'pay', '--quiet');
    expect(stderr).toBe('');
    expect(JSON.parse(stdout)).toEqual({ state: 'paid', ledger: ['config'] });
  });

  it('may be named, may register names, may log, and may leave a timer running', async () => {
    const { beddel } = app({
      'config/ci.ts': `import { registerPrimitive } from 'beddel';
        registerPrimitive('ping', () => ({}));
        console.log('connected');
        setInterval(() => {}, 1000);
        export default { agentsPath: 'flows' };`,
      'flows/a.yaml': 'workflow: [{ id: a, type: ping }]',
    });
    const outcome = await beddel('-c', 'config/ci.ts', 'check', '--format=json');
    expect(outcome).toEqual({ code: 0, stdout: '[]\n', stderr: 'connected\n' });
  });

  it.each([
    ['export const options = {};', 'beddel.config.ts exports no options'],
    ['export default () => ({});', 'beddel.config.ts exports no options'],
    ['\nthrow new Error("no database");', /no database[\s\S]*beddel.config.ts:2/],
    ['export default {', /cannot load beddel.config.ts[\s\S]*Unexpected token/],
    ['import "./gone"; export default {};', "Cannot find module './gone'"],
  ])('is refused with its cause: %s', async (config, message) => {
    const { code, stderr } = await app({ 'beddel.config.ts': config, 'src/agents/a.yaml': ECHO }).beddel(
      'check',
    );
    expect(stderr).toMatch(message);
    expect(code).toBe(2);
  });
});

it('reads .env files in the order of Next.js, before the config', async () => {
  const { start } = app({
    '.env': '\ufeffA=env\r\nB=env\r\nC=env\r\nD=env\r\nE=$A-and-more\r\n',
    '.env.development': 'B=development\nC=development',
    '.env.production': 'B=production',
    '.env.local': 'C=local\nD=local',
    'beddel.config.ts': `const { A, B, C, D, E } = process.env;
      export default { primitives: { show: () => ({ A, B, C, D, E }) } };`,
    'src/agents/show.yaml': 'workflow: [{ id: a, type: show }]',
  });
  const seen = async (env: Record<string, string>) =>
    JSON.parse((await start([BIN, 'run', 'show'], env).ended).stdout);

  expect(await seen({ D: 'shell' })).toEqual({
    A: 'env',
    B: 'development',
    C: 'local',
    D: 'shell',
    E: 'env-and-more',
  });
  expect(await seen({ NODE_ENV: 'production' })).toMatchObject({ B: 'production', D: 'local' });
});
