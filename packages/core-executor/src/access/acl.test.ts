import { ACL, ACLRuleError, Context, createIdentity } from '@beddel/core-executor';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { failure, setUp, thrownBy } from '../../test/set-up.ts';

const rule = (fields: object = {}): any => ({ callers: ['*'], targets: ['*'], effect: 'allow', ...fields });
const as = (fields: object) => Context.create({ identity: createIdentity({ id: 'u1', ...fields }) });

describe('an ACL', () => {
  it('takes the first match, and otherwise denies', () => {
    const rules = [rule({ targets: ['orders.delete'], effect: 'deny' }), rule({ targets: ['orders.*'] })];
    const check = (acl) => ['orders.delete', 'orders.get', 'users.get'].map((id) => acl.check(null, id));
    expect(check(new ACL(rules))).toEqual([false, true, false]);
    expect(check(new ACL(rules, 'allow'))).toEqual([false, true, true]);
  });

  it('matches wildcards as a regular expression would', () => {
    const text = (...units: string[]) =>
      fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 7 });
    const property = fc.property(text('a', 'b', '.', '*'), text('a', 'b', '.'), (pattern, id) => {
      const expression = new RegExp(`^${pattern.replaceAll('.', '\\.').replaceAll('*', '.*')}$`);
      expect(new ACL([rule({ targets: [pattern] })]).check(null, id)).toBe(expression.test(id));
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it.each([
    [['@external'], [true, false, false]],
    [['*'], [true, true, true]],
    [
      ['$or', 'a', 'b'],
      [false, true, true],
    ],
    [
      ['$not', 'a', '@external'],
      [false, false, true],
    ],
    [[], [false, false, false]],
  ])('reads the callers %j', (callers, expected) => {
    const acl = new ACL([rule({ callers })]);
    expect([null, 'a', 'b'].map((caller) => acl.check(caller, 'x', as({})))).toEqual(expected);
  });

  it.each([
    [{ callers: ['@system'] }, [false, false, true, false]],
    [{ conditions: { roles: ['admin', 'owner'] } }, [false, true, false, false]],
    [{ conditions: { identity_types: ['user'] } }, [true, true, false, false]],
    [{ conditions: { identity_types: ['user'], $not: { roles: ['admin'] } } }, [true, false, false, false]],
    [
      { conditions: { $or: [{ roles: ['admin'] }, { identity_types: ['system'] }] } },
      [false, true, true, false],
    ],
  ])('decides %j for each identity anew', (fields, expected) => {
    const acl = new ACL([rule(fields)]);
    const contexts = [as({}), as({ roles: ['admin'] }), as({ type: 'system' }), Context.create()];
    expect(contexts.map((context) => acl.check(null, 'x', context))).toEqual(expected);
    expect(acl.check(null, 'x')).toBe(false);
  });

  it('works when it is frozen', () => {
    expect(Object.freeze(new ACL([rule({})])).check(null, 'a')).toBe(true);
  });

  it('counts the target in the call depth, in a call and in `allows`', async () => {
    const acl = new ACL([rule({ conditions: { max_call_depth: 1 } })]);
    const { executor } = setUp(
      { outer: (_input, context) => context.call('inner'), inner: () => 'ok' },
      { acl },
    );
    expect(await executor.call('inner')).toBe('ok');
    expect((await failure(executor.call('outer'))).details).toEqual({
      callerId: 'outer',
      targetId: 'inner',
      rule: { index: undefined },
    });
    expect([
      executor.allows('inner', Context.create()),
      executor.allows('inner', Context.create().child('outer')),
    ]).toEqual([true, false]);
  });

  it.each([
    [[], 'deny', false],
    [[rule({ conditions: { roles: ['admin'] } })], 'deny', true],
    [[rule({ callers: ['@system'] })], 'deny', true],
    [[rule({ effect: 'deny' }), rule()], 'allow', false],
    [[rule({ effect: 'deny', conditions: { roles: ['guest'] } })], 'allow', true],
    [[rule({ effect: 'deny', callers: ['@system'] }), rule()], 'deny', true],
  ])('knows whether anyone could pass %j with the default %s', (rules, effect, expected) => {
    expect(new ACL(rules, effect as any).couldAllow('a', 'x')).toBe(expected);
  });

  it.each([
    [{ conditions: { role: ['admin'] } }, ['conditions', 'role'], '`roles`'],
    [{ condition: { roles: ['admin'] } }, ['condition'], '`conditions`'],
    [{ roles: ['admin'] }, ['roles'], 'under `conditions`'],
    [{ conditions: { roles: 'admin' } }, ['conditions', 'roles'], 'roles: [admin]'],
    [
      { conditions: { $or: [{ $not: { rolse: [] } }] } },
      ['conditions', '$or', 0, '$not', 'rolse'],
      '`roles`',
    ],
    [{ conditions: [] }, ['conditions'], 'map of conditions'],
    [{ conditions: { max_call_depth: '2' } }, ['conditions', 'max_call_depth'], 'whole number'],
    [{ effect: 'Deny' }, ['effect'], 'did you mean `deny`'],
    [{ callers: 'a' }, ['callers'], 'callers: ["a"]'],
    [{ callers: ['@extrenal'] }, ['callers', 0], '`@external`'],
    [{ callers: ['a', '$not', 'b'] }, ['callers', 1], 'may begin with'],
    [{ targets: ['$not'] }, ['targets'], 'needs a pattern'],
    [{ targets: ['a, b'] }, ['targets', 0], 'one pattern per item'],
  ])('refuses a rule with %j', (fields, path, help) => {
    const error = thrownBy(() => new ACL([rule(), rule(fields)]));
    expect(error).toBeInstanceOf(ACLRuleError);
    expect(error.path).toEqual([1, ...path]);
    expect(error.message).toContain(help);
  });
});
