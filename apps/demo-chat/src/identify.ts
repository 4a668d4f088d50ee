import { createIdentity, type Identity } from 'beddel';
import { asRole, ROLE_HEADER } from './roles.ts';

/**
 * Believes the role that the page sends, so that you can try both. Anyone can send that header:
 * in a real app, read the signed-in user from your session here, and return null if there is none.
 */
export function identify(request: Request): Identity {
  const role = asRole(request.headers.get(ROLE_HEADER)) ?? 'customer';
  return createIdentity({ id: `${role}-1`, roles: [role] });
}
