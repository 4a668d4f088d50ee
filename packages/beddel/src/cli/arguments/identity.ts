import { compileSchema, createIdentity, type Identity, type IdentityOptions } from '@beddel/core-executor';
import { UsageError } from '../exit.ts';
import type { Arguments } from './command.ts';
import { readJson } from './json.ts';

/** A misspelt key is refused, since the run would silently go ahead as someone else. */
const IDENTITY = {
  type: 'object',
  additionalProperties: false,
  required: ['id'],
  properties: {
    id: { type: 'string', minLength: 1 },
    type: { type: 'string' },
    roles: { type: 'array', items: { type: 'string' } },
    attrs: { type: 'object' },
  },
};

/** Who `--identity` and `--role` describe. */
export async function readIdentity(args: Arguments): Promise<Identity | null> {
  const written = args.value('identity');
  const roles = args.values('role');
  if (written === undefined) {
    if (roles.length > 0) throw new UsageError('`--role` needs an identity', 'add `--identity <id>`');
    return null;
  }

  const given = /^\s*[@{]/.test(written) ? await readJson('identity', written) : { id: written };
  const [issue] = (await compileSchema(IDENTITY).validate(given)).errors ?? [];
  if (issue) {
    const help = 'an identity has `id`, and may have `type`, `roles` and `attrs`';
    throw new UsageError(`\`--identity\` does not fit: ${`${issue.path} ${issue.message}`.trim()}`, help);
  }
  const identity = given as IdentityOptions;
  return createIdentity({ ...identity, roles: [...(identity.roles ?? []), ...roles] });
}
