import type { NewTicket, RunStore, StoredRun, Ticket } from '../contract/store.ts';
import { type Sealed, Vault } from '../sealed/vault.ts';
import { decode, encode } from '../values/codec.ts';
import { decrypt, encrypt } from './cipher.ts';
import type { SealedTicket, TicketBody } from './entries.ts';

/** Whose vault it is. The turns of a thread share one. */
export type VaultOwner = Pick<StoredRun, 'id' | 'owner' | 'chatId'> & { readonly inThread: boolean };

export interface VaultSettings {
  /** Environment variables, whose values are stored as their names here too. */
  readonly env?: readonly string[];
  /** Its values are for a person, who is not shown those variables. */
  readonly forShow?: boolean;
}

/** A journaled run's vault. Each value is an encrypted ticket, whose id is its placeholder. */
export class StoredVault extends Vault {
  readonly #unstored: NewTicket[];
  readonly #store: RunStore;

  constructor(store: RunStore, { id, owner, chatId, inThread }: VaultOwner, { env, forShow }: VaultSettings) {
    const scope = JSON.stringify(inThread ? [owner, chatId] : [id]);
    const unstored: NewTicket[] = [];
    super({
      keep(placeholder: string, { value, revealable }: Sealed): void {
        const header = { kind: 'sealed', scope, owner, revealable } as const;
        const encrypted = encrypt(
          JSON.stringify(encode(value, { env, isInput: true }) ?? null),
          bindingOf(placeholder, header),
          store,
        );
        unstored.push({
          id: placeholder,
          body: JSON.stringify({ ...header, encrypted } satisfies SealedTicket),
          inboxes: [],
        });
      },
      async fetch(placeholder: string): Promise<Sealed | undefined> {
        const ticket = sealedTicketOf(await store.ticket(placeholder));
        return ticket?.scope === scope ? openTicket(placeholder, ticket, store, forShow) : undefined;
      },
    });
    this.#unstored = unstored;
    this.#store = store;
  }

  static of(store: RunStore, run: StoredRun, settings: VaultSettings = {}): StoredVault {
    return new StoredVault(store, { ...run, inThread: run.turn !== undefined }, settings);
  }

  /** Takes in the run's own values at once, so that a wrong key shows before any step does anything. */
  restoreAll(tickets: readonly Ticket[]): this {
    for (const stored of tickets) {
      const ticket = sealedTicketOf(stored);
      if (ticket) this.restore(stored.id, openTicket(stored.id, ticket, this.#store));
    }
    return this;
  }

  /** The tickets of the values that were sealed since the last call. They must be stored with whatever names them. */
  takeTickets(): NewTicket[] {
    return this.#unstored.splice(0);
  }
}

export function sealedTicketOf(stored: Ticket | undefined): SealedTicket | undefined {
  const body: TicketBody | undefined = stored && JSON.parse(stored.body);
  return body?.kind === 'sealed' ? body : undefined;
}

export function openTicket(
  placeholder: string,
  ticket: SealedTicket,
  store: RunStore,
  forShow = false,
): Sealed {
  return {
    value: decode(JSON.parse(decrypt(ticket.encrypted, bindingOf(placeholder, ticket), store)), forShow),
    revealable: ticket.revealable,
  };
}

/** A value that is copied to another ticket, or whose ticket is edited, no longer opens. */
function bindingOf(
  placeholder: string,
  { scope, owner, revealable }: Omit<SealedTicket, 'encrypted'>,
): string {
  return JSON.stringify([placeholder, scope, owner, revealable]);
}
