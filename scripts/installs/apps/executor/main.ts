import { ACL, Context, createIdentity, Executor, Registry } from '@beddel/core-executor';

const registry = new Registry();
registry.register('shop.ping', {
  inputSchema: { type: 'object', required: ['count'], properties: { count: { type: 'number' } } },
  execute: () => ({ ok: true }),
});
const acl = new ACL([{ callers: ['*'], targets: ['*'], effect: 'allow', conditions: { roles: ['clerk'] } }]);
const executor = new Executor({ registry, acl });
const clerk = Context.create({ identity: createIdentity({ id: 'u1', roles: ['clerk'] }) });

const calls = [
  executor.call('shop.ping', { count: 1 }, clerk),
  executor.call('shop.ping', { count: 'one' }, clerk),
  executor.call('shop.ping', { count: 1 }),
];
console.log(JSON.stringify(await Promise.all(calls.map((call) => call.catch((error) => error.code)))));
