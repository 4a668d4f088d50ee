import { type Identity, ModuleError } from '@beddel/core-executor';
import type { RunStore, StoredRun } from '../contract/store.ts';
import type { Engine } from '../engine/engine.ts';
import type { Recollection } from '../journal/recollection.ts';
import { StoredVault } from '../journal/stored-vault.ts';
import type { Program } from '../load/library.ts';
import { decode } from '../values/codec.ts';
import type { Definitions } from './definitions.ts';
import { historyOf, readTurns, sizeOf, unfinishedRuns, withHistory } from './history.ts';
import type { Opening } from './stretch.ts';
import { mayStay, type RunValues, WarmRun } from './warm-run.ts';

export interface Reopening {
  readonly engine: Engine;
  readonly store: RunStore;
  readonly definitions: Definitions;
  readonly run: StoredRun;
  readonly recollection: Recollection;
  /** Set if this process has kept the run, in which case the recollection has only what is new. */
  readonly kept: WarmRun | undefined;
}

/** Gathers what a stored run began with, so that it can be replayed. */
export async function reopen(reopening: Reopening, identity: Identity | null): Promise<Opening> {
  const { engine, store, definitions, run, recollection, kept } = reopening;
  const program = await definitions.load(run.definitionId, store, await engine.library());
  if (recollection.start.guarded && !program.executor.acl) {
    throw new ModuleError(
      'ACL_MISSING',
      `Run ${run.id} began under an ACL, and this app has none. It is left for one that has.`,
    );
  }
  const values = kept?.values ?? (await readValues(reopening, program));
  return {
    program,
    input: values.input,
    vault: values.vault?.restoreAll(recollection.tickets),
    judgedAs: await refreshed(engine, identity),
    warm: kept ?? WarmRun.of(run, recollection, program, values),
  };
}

async function readValues({ store, run, recollection }: Reopening, program: Program): Promise<RunValues> {
  const { owner, chatId, turn } = run;
  const { seals, agent } = program;
  const input = decode(recollection.start.input);
  const vault = seals ? StoredVault.of(store, run, program) : undefined;
  const stays = mayStay(store, run, program);
  if (chatId === undefined || turn === undefined) return { input, vault, historySize: 0, mayStay: stays };
  const { memory } = agent.header.written;
  const chat = { owner, chatId };
  // Asked first, since a turn that ends in between would pass for final as it was before.
  const final = stays && (await unfinishedRuns(store, chat)).every((other) => (other.turn ?? turn) >= turn);
  const turns = await readTurns(store, chat, memory, turn);
  const historySize = turns.reduce((sum, each) => sum + sizeOf(each), 0);
  return { input: withHistory(input, historyOf(turns), memory), vault, historySize, mayStay: final };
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
