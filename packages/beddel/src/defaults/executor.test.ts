import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createBeddel,
  createBeddelHandler,
  createIdentity,
  defineConfig,
  Executor,
  module,
  Type,
} from 'beddel';
import { expect, it } from 'vitest';
import { agent, post, project } from '../../test/project.ts';

const ACL = `
rules:
  - { callers: ["*"], targets: [agent.*, shop.price], effect: allow }
  - { callers: [agent.*], targets: [shop.discount], effect: allow, conditions: { roles: [member] } }`;

function shop(bindings = 'bindings') {
  const root = project({
    'agents/quote.yaml': agent(`
  - { id: price, type: module, config: { id: shop.price, input: { bags: 3 } } }
  - { id: less, type: module, config: { id: shop.discount, input: { total: $stepResult.price.total } } }`),
    'bindings/shop.binding.yaml': 'bindings: [{ module_id: shop.discount, target: "./shop.ts:discount" }]',
    'acl.yaml': ACL,
  });
  const price = module({
    id: 'shop.price',
    inputSchema: Type.Object({ bags: Type.Integer() }),
    execute: ({ bags }) => ({ total: bags * 14 }),
  });
  return defineConfig({
    agentsPath: join(root, 'agents'),
    modules: [price],
    bindings: join(root, bindings),
    targets: { './shop.ts': { discount: ({ total }: { total: number }) => ({ total: total - 2 }) } },
    acl: join(root, 'acl.yaml'),
    logger: { warn() {}, error() {} },
  });
}

const member = createIdentity({ id: 'u1', roles: ['member'] });

it.each(['bindings', 'bindings/shop.binding.yaml'])(
  'governs modules and %s by the ACL file',
  async (path) => {
    const app = createBeddel(shop(path));
    expect(await app.run('quote', {}, { identity: member })).toEqual({ total: 40 });
    await expect(app.run('quote')).rejects.toMatchObject({ code: 'ACL_DENIED' });
  },
);

it('runs nothing while the ACL file is broken, and recovers once it is mended', async () => {
  const config = shop();
  const handler = createBeddelHandler({ ...config, identify: () => member });
  writeFileSync(config.acl!, ACL.replace('roles', 'role'));
  const refused = await handler(post({ agentId: 'quote' }));
  expect(refused.status).toBe(500);
  expect(await refused.text()).not.toContain('member');

  writeFileSync(config.acl!, ACL);
  expect(await (await handler(post({ agentId: 'quote' }))).json()).toEqual({ total: 40 });
});

it.each([{ modules: [] }, { bindings: 'b' }, { targets: {} }, { acl: 'acl.yaml' }])(
  'refuses an executor together with %j',
  (part) => {
    for (const create of [createBeddel, createBeddelHandler]) {
      expect(() => create({ executor: new Executor(), ...part })).toThrow(`\`${Object.keys(part)[0]}\``);
    }
  },
);

it.each([
  ['acls', 'acl'],
  ['ACL', 'acl'],
  ['identity', 'identify'],
  ['exector', 'executor'],
  ['limit', 'limits'],
])('refuses the option `%s`, which would silently do nothing', (given, meant) => {
  expect(() => createBeddelHandler({ [given]: 'x' })).toThrow(`Did you mean \`${meant}\`?`);
});
