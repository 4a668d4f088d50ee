import { APPROVAL_PREFIX } from '@beddel/workflow-engine/internal';

/** A tool's name in the form that every provider accepts: `orders.refund` becomes `orders_refund`. */
export function providerSafeName(name: string): string {
  const safe = name.slice(0, 64).replace(/[^\w-]/g, '_');
  return /^[a-zA-Z_]/.test(safe) ? safe : `_${safe}`.slice(0, 64);
}

/** The provider's own id if it can serve, since some providers check it. Otherwise a fresh one. */
export function claimCallId(given: string | undefined, taken: Set<string>): string {
  let id = given;
  // Nine letters and digits suit the strictest provider.
  while (!id || taken.has(id) || id.startsWith(APPROVAL_PREFIX)) id = `c${crypto.randomUUID().slice(0, 8)}`;
  taken.add(id);
  return id;
}
