import { join } from 'node:path';
import { Context, createIdentity } from '@beddel/core-executor';
import { loadAcl } from '@beddel/decorator-bindings';
import { DiagnosticError } from '@beddel/yaml-source';
import { expect, it } from 'vitest';
import { project } from '../../test/project.ts';

const read = (yaml) => loadAcl(join(project({ 'acl.yaml': yaml }), 'acl.yaml'));

function diagnosticsOf(yaml) {
  try {
    read(yaml);
  } catch (error) {
    expect(error).toBeInstanceOf(DiagnosticError);
    expect(error.code).toBe('ACL_FILE_INVALID');
    return error.diagnostics;
  }
  throw new Error('the file was accepted');
}

it('reads rules with their conditions', () => {
  const acl = read(`version: 1.0
rules:
  - callers: ["agent.*"]
    targets: [orders.refund]
    effect: allow
    conditions: { roles: [manager] }`);
  const as = (...roles) => Context.create({ identity: createIdentity({ id: 'u1', roles }) });
  expect(acl.check('agent.desk', 'orders.refund', as('manager'))).toBe(true);
  expect(acl.check('agent.desk', 'orders.refund', as('clerk'))).toBe(false);
});

it('denies by default, unless the file says otherwise', () => {
  expect(read('rules: []').check(null, 'a')).toBe(false);
  expect(read('default_effect: allow\nrules: []').check(null, 'a')).toBe(true);
});

it('points to every bad rule in one pass', () => {
  const diagnostics = diagnosticsOf(`default_effect: Deny
rules:
  - callers: ["*"]
    targets: ["*"]
    effect: allow
    condition:
      roles: [manager]
  - { callers: ["*"], targets: ["*"], effect: allow, conditions: { role: [manager] } }`);
  expect(diagnostics).toMatchObject([
    { line: 1 },
    { line: 6, column: 5, help: expect.stringContaining('conditions') },
    { line: 8, help: expect.stringContaining('roles') },
  ]);
});

it.each([
  ['', 'empty-file'],
  ['[]', 'wrong-type'],
  ['version: 1', 'missing-key'],
  ['rules:', 'wrong-type'],
  ['rules: [null]', 'invalid-rule'],
  ['rules: []\ndefault: allow', 'unknown-key'],
  ['rules:\n- callers: ["*"]\n  targets: ["*"]\n  effect: allow\n  conditions:', 'wrong-type'],
])('refuses %j', (yaml, code) => {
  expect(diagnosticsOf(yaml)).toMatchObject([{ code }]);
});
