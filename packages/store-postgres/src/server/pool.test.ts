import { inspect } from 'node:util';
import { postgresStore } from '@beddel/store-postgres';
import { describe, expect, it } from 'vitest';

describe('postgresStore refuses at once', () => {
  it.for([
    ['host=127.0.0.1 password=hunter2', 'must start with postgres://'],
    ['"postgres://app:hunter2@127.0.0.1/db"', 'must start with postgres://'],
    ['postgres://app:12/hunter2@127.0.0.1/db', 'Percent-encode'],
    ['postgres://app:hunter2#x@127.0.0.1/db', 'Percent-encode'],
    ['postgres://app:a@hunter2?x@127.0.0.1/db', 'Percent-encode'],
    [{ password: 'hunter2' }, 'needs a postgres:// URL or a pg Pool'],
    [undefined, 'and got undefined'],
  ])('%j, and shows no password', ([target, message]) => {
    expect(() => postgresStore(target)).toThrow(
      expect.toSatisfy((error) => error.message.includes(message) && !inspect(error).includes('hunter2')),
    );
  });

  it('a schema that is no plain name, and a wait that is no duration', () => {
    const pool = { query: async () => ({ rows: [] }) };
    expect(() => postgresStore(pool, { schema: 'a"; DROP' })).toThrow('schema must be');
    expect(() => postgresStore(pool, { retryFor: 'ever' })).toThrow('retryFor must be a duration');
  });
});
