import { ModuleError } from '@beddel/core-executor';
import type { Caller } from '../contract/durable.ts';
import { openTicket, sealedTicketOf } from '../journal/stored-vault.ts';
import { ownerOf } from '../values/owner.ts';
import { isPlaceholder } from '../values/placeholder.ts';
import type { Runner } from './runner.ts';

/** Gives a value that is marked `x-reveal: owner` to the owner of its run, once. Every refusal is alike. */
export async function reveal(
  runner: Runner,
  placeholder: string,
  { identity }: Caller = {},
): Promise<unknown> {
  const store = isPlaceholder(placeholder) ? runner.storeIfAny : undefined;
  const ticket = sealedTicketOf(await store?.ticket(placeholder));
  if (store && ticket?.revealable && ticket.owner === ownerOf(identity)) {
    // It is opened first, so that a wrong key does not use up the one showing.
    const { value } = openTicket(placeholder, ticket, store, true);
    if ((await store.answer(placeholder, JSON.stringify({ revealed: crypto.randomUUID() })))?.first)
      return value;
  }
  throw new ModuleError(
    'SEALED_NOT_FOUND',
    'There is no such sealed value for this identity to see, or it has been shown already.',
  );
}
