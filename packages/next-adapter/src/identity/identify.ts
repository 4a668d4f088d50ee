import {
  type Awaitable,
  createIdentity,
  type Identity,
  type IdentityOptions,
  PublicError,
} from '@beddel/core-executor';

/** Gives the caller, `anonymous` to let a stranger in, or null to answer 401. It must leave the body unread. */
export type Identify = (request: Request, anonymous: Identity) => Awaitable<IdentityOptions | null>;

export async function identifyCaller(
  request: Request,
  anonymous: Identity,
  identify: Identify | undefined,
): Promise<Identity> {
  if (identify === undefined) return anonymous;
  const caller = await identify(request, anonymous);
  if (!caller) throw new PublicError('Sign in to use this route.', { code: 'UNAUTHENTICATED' });
  // Refuses what is no identity, such as a session with no user in it.
  return createIdentity(caller);
}
