import assert from 'node:assert/strict';
import { BindingLoader, Executor, Registry, SchemaValidationError } from 'beddel';

const TASK = { id: 1, title: 'Roast', description: '', done: false };

/** The files were written for Python functions, so `targets` supplies these in their place. */
const TARGETS: Readonly<Record<string, object>> = {
  'demo.api': {
    create_task: ({ title }: { title: string }) => ({ ...TASK, title }),
    list_tasks: () => [TASK],
  },
  conformance_mod: {
    inputSchema: { type: 'object', required: ['word'], properties: { word: { type: 'string' } } },
    outputSchema: { type: 'object' },
    auto_permissive_fn: (input: object) => input,
    strict_fn: (input: object) => input,
    explicit_fn: ({ name }: { name: string }) => ({ greeting: `Hello, ${name}` }),
  },
};

async function load(file: string): Promise<Executor> {
  const registry = new Registry();
  await new BindingLoader({ targets: TARGETS }).loadBindings(file, registry);
  return new Executor({ registry });
}

export async function loadsCreateTask(file: string): Promise<void> {
  const executor = await load(file);
  assert.deepEqual(await executor.call('api.tasks.create', { title: 'Grind' }), { ...TASK, title: 'Grind' });
  await assert.rejects(executor.call('api.tasks.create', { title: 7 }), SchemaValidationError);
}

export async function loadsListTasks(file: string): Promise<void> {
  const executor = await load(file);
  assert.deepEqual(await executor.call('api.tasks.list'), { result: [TASK] });
  assert.equal(executor.registry.get('api.tasks.list')?.annotations?.readonly, true);
}

export async function loadsCanonical(file: string): Promise<void> {
  const executor = await load(file);
  const { registry } = executor;
  const [permissive, strict, explicit] = [
    'conformance.auto_permissive',
    'conformance.auto_strict',
    'conformance.explicit_schema',
  ] as const;
  assert.deepEqual(registry.list(), [permissive, strict, explicit]);
  assert.partialDeepStrictEqual(registry.get(permissive), {
    tags: ['conformance', 'auto_schema'],
    annotations: { readonly: true, idempotent: true },
  });
  assert.partialDeepStrictEqual(registry.get(explicit), {
    version: '2.0.0',
    display: { alias: 'explicit_test' },
  });
  assert.deepEqual(await executor.call(explicit, { name: 'u1' }), { greeting: 'Hello, u1' });
  for (const id of [permissive, strict])
    assert.deepEqual(await executor.call(id, { word: 'a' }), { word: 'a' });
  for (const id of registry.list()) await assert.rejects(executor.call(id, {}), SchemaValidationError);
}
