import assert from 'node:assert/strict';
import { basename } from 'node:path';
import {
  ACL,
  type ACLEffect,
  type ACLRule,
  Config,
  Context,
  createIdentity,
  Executor,
  type IdentityOptions,
  loadAcl,
  Registry,
} from 'beddel';
import { loadsCanonical, loadsCreateTask, loadsListTasks } from './apcore-bindings.ts';
import { type Case, type Reader, readJson } from './case.ts';

interface Caller {
  caller_identity?: Omit<IdentityOptions, 'id'> | null;
  call_depth?: number;
}

interface AclCase extends Caller {
  rules: ACLRule[];
  default_effect: ACLEffect;
  caller_id: string | null;
  target_id: string;
  expected: boolean;
}

interface PatternCase {
  pattern: string;
  value: string;
  expected: boolean;
}

interface ChainCase {
  module_id: string;
  /** It ends with `module_id`, unless it is empty. */
  call_chain: string[];
  max_call_depth?: number;
  max_module_repeat?: number;
  expected_error?: string;
}

const READERS: Readonly<Record<string, Reader>> = {
  'acl_evaluation.json': eachCase(decides),
  'pattern_matching.json': eachCase(matches),
  'call_chain.json': eachCase(guards),
  'agent-tool-governance.yaml': wholeFile(governs),
  'api.tasks.create.binding.yaml': wholeFile(loadsCreateTask),
  'api.tasks.list.binding.yaml': wholeFile(loadsListTasks),
  'binding_yaml_canonical.yaml': wholeFile(loadsCanonical),
};

export function apcoreCases(file: string): Case[] {
  const read = READERS[basename(file)];
  assert.ok(read, 'The runner does not know this file.');
  return read(file);
}

function eachCase<Fixture>(holds: (fixture: Fixture) => void | Promise<void>): Reader {
  return (file) =>
    readJson<{ test_cases: (Fixture & { id: string })[] }>(file).test_cases.map((fixture) => ({
      name: fixture.id,
      run: async () => void (await holds(fixture)),
    }));
}

function wholeFile(holds: (file: string) => void | Promise<void>): Reader {
  return (file) => [{ name: 'loads and works', run: async () => void (await holds(file)) }];
}

function contextOf({ caller_identity: who, call_depth: depth }: Caller): Context | undefined {
  if (!who && depth === undefined) return undefined;
  let context = Context.create({ identity: who ? createIdentity({ id: 'u1', ...who }) : null });
  while (context.depth < (depth ?? 0)) context = context.child(`level${context.depth}`);
  return context;
}

function decides(fixture: AclCase): void {
  const acl = new ACL(fixture.rules, fixture.default_effect);
  assert.equal(acl.check(fixture.caller_id, fixture.target_id, contextOf(fixture)), fixture.expected);
}

function matches({ pattern, value, expected }: PatternCase): void {
  const acl = new ACL([{ callers: ['*'], targets: [pattern], effect: 'allow' }]);
  assert.equal(acl.check('caller', value), expected);
}

/** Makes the chain's last call from a context that has come through the others. */
async function guards(fixture: ChainCase): Promise<void> {
  const { module_id, call_chain, max_call_depth, max_module_repeat, expected_error } = fixture;
  const registry = new Registry();
  registry.register(module_id, { execute: () => ({ ran: true }) });
  const config = new Config({ executor: { max_call_depth, max_module_repeat } });
  const caller = call_chain.slice(0, -1).reduce((context, id) => context.child(id), Context.create());
  const call = async (): Promise<unknown> => new Executor({ registry, config }).call(module_id, {}, caller);

  if (expected_error === undefined) assert.deepEqual(await call(), { ran: true });
  // The fixtures leave the code for a senseless limit to each implementation.
  else if (expected_error === 'INVALID_LIMIT') await assert.rejects(call, { code: 'GENERAL_INVALID_INPUT' });
  else await assert.rejects(call, { code: expected_error });
}

function governs(file: string): void {
  const acl = loadAcl(file);
  const allows = (role: string, target: string, call_depth = 2): boolean =>
    acl.check('agent.desk', target, contextOf({ caller_identity: { roles: [role] }, call_depth }));
  assert.equal(acl.check(null, 'executor.crm.read'), true);
  assert.equal(acl.check(null, 'executor.crm.query'), false);
  assert.equal(allows('reader', 'executor.crm.query', 3), true);
  assert.equal(allows('reader', 'executor.crm.query', 4), false);
  assert.equal(allows('reader', 'executor.crm.delete'), false);
  assert.equal(allows('data_admin', 'executor.crm.delete'), true);
}
