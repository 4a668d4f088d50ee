import { temporalScheduler } from '@beddel/temporal';
import { expect, it } from 'vitest';

it('takes a blank variable for one that is not set, and drops the spaces around another', () => {
  expect(temporalScheduler({ address: ' temporal:7233\n', namespace: '', apiKey: '' }).settings()).toEqual({
    connection: { address: 'temporal:7233' },
    namespace: 'default',
    taskQueue: 'beddel',
  });
});

it.each([
  ['temporal:7233', 'takes an object'],
  [{ adress: 'temporal:7233' }, 'Did you mean `address`?'],
  [{ address: 'https://key@temporal:7233' }, /^Temporal's `address` must be `host:port`[^@]+$/],
])('refuses %j', (options: any, message) => {
  expect(() => temporalScheduler(options)).toThrow(message);
});
