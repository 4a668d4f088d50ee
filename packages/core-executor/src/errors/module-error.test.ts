import {
  ACL,
  ACLDeniedError,
  type Context,
  Executor,
  ModuleError,
  PublicError,
  Suspension,
} from '@beddel/core-executor';
import { expect, it, vi } from 'vitest';
import { failure, never } from '../../test/set-up.ts';

it('keeps an error private unless it was written for the caller', () => {
  const cause = new Error('why');
  expect(new ModuleError('X', 'x', { a: 1 }, { cause })).toMatchObject({
    name: 'ModuleError',
    code: 'X',
    details: { a: 1 },
    cause,
    expose: false,
    recoverable: true,
    timestamp: expect.stringMatching(/Z$/),
  });
  expect(new PublicError('x')).toMatchObject({ name: 'PublicError', code: 'PUBLIC_ERROR', expose: true });
  expect(new ACLDeniedError(null, 'a')).toMatchObject({ expose: false, recoverable: false });
});

it('takes no stack for a denial, and leaves other errors theirs', async () => {
  const executor = new Executor({ acl: new ACL([]) });
  const denial = await failure(executor.call({ moduleId: 'a', execute: never }));
  expect(denial.stack).toMatch(/^\w+: `@external` may not call `a`: no rule allows it$/);
  expect(new ModuleError('X', 'x').stack).toContain('module-error.test.ts');
});

it('works with a second copy of the package', async () => {
  vi.resetModules();
  const other = await import('@beddel/core-executor');
  const subclass = (Base: typeof PublicError) => class OutOfStock extends Base {};
  const error = new (subclass(other.PublicError))('x');
  expect(error).not.toBeInstanceOf(ModuleError);
  expect(
    [ModuleError, PublicError, subclass(PublicError), ACLDeniedError].map((type) => type.isInstance(error)),
  ).toEqual([true, true, true, false]);
  expect([ModuleError.isInstance(new Error('x')), Suspension.isInstance(new other.Suspension())]).toEqual([
    false,
    true,
  ]);

  const branch = other.Context.create().branch();
  const call = failure(
    new Executor().call(
      {
        moduleId: 'a',
        execute: (_input, context: Context) =>
          new other.Executor().call({ moduleId: 'b', execute: never }, {}, context),
      },
      {},
      branch,
    ),
  );
  branch.abort(error);
  expect(await call).toBe(error);
});
