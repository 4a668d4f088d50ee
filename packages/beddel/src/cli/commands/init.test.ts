import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { app, ECHO } from '../test/app.ts';

const NEXT = { 'package.json': '\ufeff{ "dependencies": { "next": "16", "beddel": "*" } }' };
const ROUTE = 'app/api/beddel/chat/[[...path]]/route';
const listed = (word: string, stdout: string) =>
  [...stdout.matchAll(new RegExp(`^${word} +(.*)$`, 'gm'))].map(([, file]) => file);

it('adds an agent that passes the checker, and a second time adds nothing', async () => {
  const { root, beddel } = app({
    ...NEXT,
    'tsconfig.json': '{}',
    'src/app/page.tsx': '',
    'next.config.ts': 'const nextConfig = {};\r\nexport default nextConfig;\r\n',
  });
  const first = await beddel('init');
  const files = ['beddel.config.ts', 'src/agents/assistant.yaml', `src/${ROUTE}.ts`, 'beddel.schema.json'];
  expect(listed('created', first.stdout)).toEqual(files);
  expect(first.stdout).toContain('export default withBeddel(nextConfig, { agentsPath: "src/agents" });');
  expect(first.stdout).toContain('.gitignore');
  expect((await beddel('check')).stdout).toBe('Checked 1 agent: 0 errors.\n');

  writeFileSync(join(root, 'src/agents/assistant.yaml'), ECHO);
  writeFileSync(join(root, 'beddel.config.ts'), 'export default { identify: () => null };');
  writeFileSync(join(root, 'next.config.ts'), 'export default withBeddel({});');
  writeFileSync(join(root, '.gitignore'), 'node_modules\r\n.beddel/\r\n');
  writeFileSync(join(root, '.env.local'), 'GEMINI_API_KEY=x');
  const second = await beddel('init');
  expect(listed('kept', second.stdout)).toEqual(files);
  expect(second.stdout).toMatch(/Nothing is left to do\.\n$/);
  expect(readFileSync(join(root, 'src/agents/assistant.yaml'), 'utf8')).toBe(ECHO);
});

it('writes JavaScript beside an `app` that is not under `src`, and its route answers', async () => {
  const { beddel, start } = app({
    ...NEXT,
    'app/page.js': '',
    'src/lib.js': '',
    'next.config.js': 'module.exports = {};',
  });
  const { stdout } = await beddel('init');
  expect(listed('created', stdout)).toEqual([
    'beddel.config.mjs',
    'agents/assistant.yaml',
    `${ROUTE}.js`,
    'beddel.schema.json',
  ]);
  expect(stdout).toContain('module.exports = withBeddel(');

  const ask = `const route = await import(${JSON.stringify(`./${ROUTE}.js`)});
    const body = JSON.stringify({ agentId: 'assistant', messages: 'Hi' });
    const headers = { 'content-type': 'application/json' };
    const answer = await route.POST(new Request('http://localhost/', { method: 'POST', headers, body }));
    console.log(Object.keys(route).join(), await answer.text());`;
  expect((await start(['--input-type=module', '-e', ask]).ended).stdout).toMatch(
    /^DELETE,GET,POST .*_API_KEY/,
  );
});

it("follows the app's own config, and puts no route beside one that is there", async () => {
  const { beddel } = app({
    ...NEXT,
    'beddel.config.mjs': "export default { agentsPath: 'ai' };",
    'app/api/beddel/chat/route.ts': '',
  });
  expect(listed('created', (await beddel('init')).stdout)).toEqual([
    'ai/assistant.yaml',
    'beddel.schema.json',
  ]);
});

it('writes nothing in a folder that is no Next.js app', async () => {
  const { root, beddel } = app({});
  expect(await beddel('init')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('is no Next.js app'),
  });
  expect(readdirSync(root).sort()).toEqual(['node_modules', 'package.json']);
});
