import { type Identity, ModuleError } from '@beddel/core-executor';
import type { RunStore, StoredRun, Ticket } from '../contract/store.ts';
import type { Engine } from '../engine/engine.ts';
import type { StartEntry } from '../journal/entries.ts';
import { StoredVault } from '../journal/stored-vault.ts';
import { decode } from '../values/codec.ts';
import type { Definitions } from './definitions.ts';
import { readTurns, withHistory } from './history.ts';
import type { Opening } from './stretch.ts';

export interface Reopening {
  readonly engine: Engine;
  readonly store: RunStore;
  readonly definitions: Definitions;
  readonly run: StoredRun;
  readonly start: StartEntry;
  readonly tickets: readonly Ticket[];
}

/** Gathers what a stored run began with, so that it can be replayed. */
export async function reopen(
  { engine, store, definitions, run, start, tickets }: Reopening,
  identity: Identity | null,
): Promise<Opening> {
  const program = await definitions.load(run.definitionId, store, await engine.library());
  if (start.guarded && !program.executor.acl) {
    throw new ModuleError(
      'ACL_MISSING',
      `Run ${run.id} began under an ACL, and this app has none. It is left for one that has.`,
    );
  }
  const { memory } = program.agent.header.written;
  const { owner, chatId, turn } = run;
  let input = decode(start.input);
  if (chatId !== undefined && turn !== undefined) {
    input = withHistory(input, await readTurns(store, { owner, chatId }, memory, turn), memory);
  }
  const vault = program.seals ? StoredVault.of(store, run, program).restoreAll(tickets) : undefined;
  return { program, input, vault, judgedAs: await refreshed(engine, identity) };
}

async function refreshed({ options }: Engine, identity: Identity | null): Promise<Identity | undefined> {
  // An anonymous id is ours, and means nothing to the app.
  if (!options.refreshIdentity || !identity || identity.type === 'anonymous') return undefined;
  const current = await options.refreshIdentity(identity.id);
  if (current) return current;
  throw new ModuleError(
    'ACL_DENIED',
    `\`refreshIdentity\` no longer knows \`${identity.id}\`, whose run this is.`,
  );
}
