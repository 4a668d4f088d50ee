import {
  CancelledError,
  createIdentity,
  type Identity,
  type IdentityOptions,
  Suspension,
} from '@beddel/core-executor';
import { codeOf } from '../contract/errors.ts';
import type { RunListener } from '../contract/events.ts';
import type { Release, RunStore, StoredRun } from '../contract/store.ts';
import type { Engine } from '../engine/engine.ts';
import { ApprovalDesk } from '../journal/approval-desk.ts';
import { Checkpointer } from '../journal/checkpointer.ts';
import { EntryValues } from '../journal/entry-values.ts';
import { Journal } from '../journal/journal.ts';
import { JournalRecorder } from '../journal/journal-recorder.ts';
import { LARGE_RUN, type Recollection } from '../journal/recollection.ts';
import type { StoredVault } from '../journal/stored-vault.ts';
import type { Waits } from '../journal/waits.ts';
import type { Program } from '../load/library.ts';
import { explain } from '../run/failure.ts';
import { Run } from '../run/run.ts';
import { ApprovalParts } from '../stream/approval-parts.ts';
import { Transcript } from '../stream/transcript.ts';
import { asReplayed, decode } from '../values/codec.ts';
import { end, outcomeOf, type Parting, pause, replyOf } from './parting.ts';
import type { Standing } from './standing.ts';
import { pendingReply, readMessage, type StoredMessage } from './stored-reply.ts';
import type { WarmRun } from './warm-run.ts';

/** What a run needs before its first step, or the replay of it. */
export interface Opening {
  readonly program: Program;
  /** Sealed by `vault`. */
  readonly input: unknown;
  readonly vault: StoredVault | undefined;
  readonly judgedAs?: Identity | undefined;
  readonly warm?: WarmRun | undefined;
}

export interface StretchSettings {
  readonly engine: Engine;
  readonly store: RunStore;
  readonly run: Pick<StoredRun, 'id' | 'owner' | 'chatId' | 'turn' | 'token' | 'cancelled'>;
  readonly recollection: Recollection;
  readonly listeners: readonly (RunListener | undefined)[];
  open(identity: Identity | null): Opening | Promise<Opening>;
  /** Stores a new run, once the executor has admitted it. Until then nothing is written. */
  create?(): Promise<void>;
  mustHalt(longestCall: number | undefined): boolean;
  /** Called once the run has paused with all its branches at their waits, and all of that is stored. */
  keep(warm: WarmRun): void;
}

/** One process's hold on a run: from its start or its claim, until it ends or has to wait. */
export class Stretch {
  readonly transcript: Transcript;
  cancelled: boolean;
  readonly #settings: StretchSettings;
  readonly #journal: Journal;
  readonly #waits: Waits;
  readonly #parts: ApprovalParts;
  readonly #traceId: string;
  #run: Run | undefined;
  #opening: Opening | undefined;
  #checkpointer: Checkpointer | undefined;
  #stored: boolean;
  #creation: Promise<void> | undefined;
  /** A fault of this process or of the store, for which the run is not to blame. */
  #fault: unknown;

  constructor(settings: StretchSettings) {
    const { engine, store, run } = settings;
    const { start, knowledge, entries, from } = settings.recollection;
    this.#settings = settings;
    this.#stored = !settings.create;
    this.cancelled = run.cancelled;
    this.#traceId = start.traceId;
    this.transcript = new Transcript(entries, from);
    this.#journal = new Journal({
      store,
      runId: run.id,
      token: run.token,
      leaseMs: engine.limits.lease,
      length: from + entries.length,
      transcript: this.transcript,
      newlySealed: () => this.#opening?.vault?.takeTickets() ?? [],
      onStored: (change) => this.#opening?.warm?.noteStored(change),
      onCancel: () => this.cancel(),
      onFailure: (error) => this.#interrupt(error),
    });
    this.#waits = knowledge.waits;
    this.#parts = new ApprovalParts(this.transcript, knowledge.approvals, (error) =>
      explain(error, this.#traceId, engine.logger),
    );
  }

  cancel(): void {
    this.cancelled = true;
    this.#run?.cancel();
  }

  /** Never rejects. */
  async go(): Promise<Standing> {
    if (this.#stored) this.#journal.hold();
    const standing = await this.#interpret();
    // A run may be cancelled while it is being stored.
    await this.#creation?.catch(() => {});
    if (!this.#stored) return standing;
    // Nobody may be there to be told, so the cause is logged now.
    if (standing.status === 'failed') explain(standing.error, this.#traceId, this.#settings.engine.logger);
    try {
      return await this.#release(standing);
    } catch (error) {
      this.#journal.letGo();
      return { status: 'interrupted', error: this.#fault ?? error };
    }
  }

  #interrupt(error: Error): void {
    this.#fault ??= error;
    this.#run?.context.abort(error);
  }

  async #interpret(): Promise<Standing> {
    let recorder: JournalRecorder | undefined;
    try {
      const { identity: stored, watched } = this.#settings.recollection.start;
      const identity = stored ? createIdentity(decode(stored) as IdentityOptions) : null;
      const opening = this.cancelled ? undefined : await this.#open(identity);
      if (!opening || this.cancelled) throw new CancelledError();

      const { engine, listeners, run, recollection } = this.#settings;
      if (this.#stored && engine.room <= 0) return { status: 'waiting', due: true, halted: true };
      const { program, input, judgedAs, vault, warm } = opening;
      const { shown } = recollection.knowledge;
      const message = { sink: this.transcript, shown, partPrefix: `s${run.token}-`, watched };
      this.#opening = opening;
      this.#run = new Run(engine, program, input, {
        journaled: true,
        runId: run.id,
        chatId: run.chatId,
        traceId: this.#traceId,
        identity,
        judgedAs,
        vault,
        variableTexts: warm?.variableTexts,
        listeners,
        ...message,
      });
      recorder = this.#recorderFor(opening, identity);
      const success = await engine.execute(program, this.#run, recorder);
      return { status: 'done', success: { ...success, result: asReplayed(success.result) } };
    } catch (error) {
      if (this.#fault !== undefined) return { status: 'interrupted', error: this.#fault };
      if (this.cancelled) return { status: 'cancelled', error: new CancelledError() };
      if (Suspension.isInstance(error))
        return { status: 'waiting', due: false, halted: recorder?.halted === true };
      return { status: 'failed', error };
    }
  }

  async #open(identity: Identity | null): Promise<Opening> {
    try {
      return await this.#settings.open(identity);
    } catch (error) {
      // A module that this process lacks, say, may be there in another, or after the next deploy.
      if (codeOf(error) !== 'ACL_DENIED') this.#fault = error;
      throw error;
    }
  }

  #recorderFor(
    { program: { env, executor }, vault, warm }: Opening,
    identity: Identity | null,
  ): JournalRecorder {
    const { engine, store, run, recollection, create, mustHalt } = this.#settings;
    const shared = {
      runId: run.id,
      journal: this.#journal,
      past: recollection.knowledge.past,
      waits: this.#waits,
      parts: this.#parts,
    };
    const desk = new ApprovalDesk({
      ...shared,
      store,
      owner: run.owner,
      requestedBy: identity?.id ?? null,
      chat: run.chatId === undefined ? undefined : { owner: run.owner, chatId: run.chatId },
      logger: engine.logger,
      onApproval: engine.options.onApproval,
      fail: (error) => this.#interrupt(error),
    });
    const begin = async (): Promise<void> => {
      if (!create) return;
      this.#creation = create().then(() => {
        this.#stored = true;
        this.#journal.hold();
      });
      await this.#creation;
    };
    const encoding = { env, variableTexts: env.length > 0 ? this.#run?.variableTexts : undefined };
    this.#checkpointer = new Checkpointer({
      recollection,
      store,
      token: run.token,
      notifies: engine.options.onApproval !== undefined,
      inThread: run.turn !== undefined,
      encoding,
    });
    return new JournalRecorder({
      ...shared,
      desk,
      shown: recollection.knowledge.shown,
      dormant: recollection.knowledge.dormant,
      values: new EntryValues(encoding, vault),
      checkpointer: this.#checkpointer,
      bookmarks: warm?.bookmarks,
      store,
      hasHooks: executor.middlewares.length > 0,
      begin,
      mustHalt,
    });
  }

  async #release(standing: Standing): Promise<Standing> {
    const { engine, store, run, recollection } = this.#settings;
    if (standing.status === 'interrupted') {
      // Branches that the fault has just stopped get to note which calls they did not make after all.
      await new Promise(setImmediate);
      await this.#journal.release({
        release: { status: 'waiting', dueIn: this.#run ? 0 : engine.limits.lease },
      });
      return standing;
    }

    const pauses = 'halted' in standing;
    const { knowledge, size } = recollection;
    // What is to be withdrawn has to be known. Nothing is read once the last chunks have been added.
    if (!pauses) knowledge.rouseAll();
    else if (!standing.halted) knowledge.rouseForsaken();
    await knowledge.complete(store, run.id);
    const isLarge = size >= LARGE_RUN || this.#opening?.warm !== undefined;
    const message = run.turn === undefined || (pauses && isLarge) ? undefined : await this.#storedMessage();

    const { release, withdraw } = this.#part(standing);
    this.#journal.add({ type: 'shown' });
    const reply = run.turn === undefined ? undefined : this.#reply(standing, message);
    const checkpoint = pauses ? this.#checkpoint(standing.halted) : undefined;
    const { due } = await this.#journal.release({ release: { ...release, reply, checkpoint }, withdraw });
    if (!pauses) return standing;
    if (!standing.halted && this.#opening?.warm?.isUsable) this.#settings.keep(this.#opening.warm);
    return { ...standing, status: release.status as 'waiting' | 'in-doubt', due };
  }

  async #storedMessage(): Promise<StoredMessage> {
    const { store, run } = this.#settings;
    return this.transcript.from > 0 ? readMessage(store, run.id) : { chunks: [], entries: 0 };
  }

  /** Without `stored`, it is left to whoever reads the thread. */
  #reply(standing: Standing, stored: StoredMessage | undefined): Release['reply'] {
    const { id } = this.#settings.run;
    const chunks = this.transcript.since(stored?.entries ?? 0);
    if (stored) return replyOf(id, standing, [...stored.chunks, ...chunks]);
    return chunks.length > 0 ? pendingReply(id) : undefined;
  }

  #part(standing: Standing): Parting {
    if (!('halted' in standing)) {
      const outcome = outcomeOf(standing, this.#traceId, this.#settings.engine.options.env);
      return end(standing, outcome, this.#waits, this.#parts);
    }
    // A halted run has not reached all its waits, so nothing is concluded from them.
    return standing.halted ? { release: { status: 'waiting', dueIn: 0 } } : pause(this.#waits, this.#parts);
  }

  /** The run loses nothing without one, so a step that cannot save its progress does not hold it up. */
  #checkpoint(halted: boolean): string | undefined {
    const { engine, run } = this.#settings;
    try {
      return this.#checkpointer?.make(halted);
    } catch (error) {
      engine.logger.warn(`beddel: run ${run.id} left no checkpoint`, error);
      return undefined;
    }
  }
}
