import { InvalidInputError } from '../errors/call-errors.ts';
import { isTextList } from '../records.ts';

/** Who a call is made for. */
export interface Identity {
  readonly id: string;
  readonly type: string;
  readonly roles: readonly string[];
  readonly attrs: Readonly<Record<string, unknown>>;
}

export interface IdentityOptions {
  id: string;
  /** `'user'` by default. */
  type?: string;
  roles?: readonly string[];
  attrs?: Readonly<Record<string, unknown>>;
}

/** The identity itself if it has all its fields. Plain JavaScript may leave some out, or give them wrongly. */
export function completed(identity: Identity): Identity {
  const { id, type, roles, attrs } = identity;
  return typeof id === 'string' && type && Array.isArray(roles) && attrs
    ? identity
    : createIdentity(identity);
}

export function createIdentity(options: IdentityOptions): Identity {
  if (typeof options?.id !== 'string' || options.id === '') {
    throw new InvalidInputError("An identity needs an id: createIdentity({ id: 'user-1' })");
  }
  const roles = options.roles ?? [];
  if (!isTextList(roles)) throw new InvalidInputError("An identity's roles must be a list of names");
  return Object.freeze({
    id: options.id,
    type: options.type ?? 'user',
    roles: Object.freeze([...roles]),
    attrs: Object.freeze({ ...options.attrs }),
  });
}
