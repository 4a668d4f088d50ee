import { createIdentity, type Identity } from 'beddel';
import { ROLE_HEADER, ROLES } from './roles.ts';

/**
 * Believes the role that the page sends, so that you can try both. Anyone can send that header:
 * in a real app, read the signed-in user from your session here, and return null if there is none.
 */
export function identify(request: Request): Identity {
  const role = ROLES.find((name) => name === request.headers.get(ROLE_HEADER)) ?? 'clerk';
  return createIdentity({ id: `${role}-1`, type: 'staff', roles: [role] });
}
