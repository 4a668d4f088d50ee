import {
  CancelledError,
  createIdentity,
  type Identity,
  type IdentityOptions,
  Suspension,
} from '@beddel/core-executor';
import { codeOf } from '../contract/errors.ts';
import type { RunListener } from '../contract/events.ts';
import type { Release, RunStore, StoredRun, Ticket } from '../contract/store.ts';
import type { Engine } from '../engine/engine.ts';
import { ApprovalDesk, approvalOfTicket, stateOf } from '../journal/approval-desk.ts';
import { type Entry, type Outcome, type StartEntry, WITHDRAWN } from '../journal/entries.ts';
import { Journal } from '../journal/journal.ts';
import { JournalRecorder } from '../journal/journal-recorder.ts';
import { Past } from '../journal/past.ts';
import type { StoredVault } from '../journal/stored-vault.ts';
import { Waits } from '../journal/waits.ts';
import type { Program } from '../load/library.ts';
import { explain } from '../run/failure.ts';
import { Run } from '../run/run.ts';
import { ApprovalParts } from '../stream/approval-parts.ts';
import { successChunks } from '../stream/ending.ts';
import { partsOf } from '../stream/parts.ts';
import { Transcript } from '../stream/transcript.ts';
import { asReplayed, decode, encode, encodeError } from '../values/codec.ts';
import type { Standing } from './standing.ts';

/** What a run needs before its first step, or the replay of it. */
export interface Opening {
  readonly program: Program;
  /** Sealed by `vault`. */
  readonly input: unknown;
  readonly vault: StoredVault | undefined;
  readonly judgedAs?: Identity | undefined;
}

export interface StretchSettings {
  readonly engine: Engine;
  readonly store: RunStore;
  readonly run: Pick<StoredRun, 'id' | 'owner' | 'chatId' | 'turn' | 'token' | 'cancelled'>;
  readonly entries: readonly [StartEntry, ...Entry[]];
  readonly tickets: readonly Ticket[];
  readonly listeners: readonly (RunListener | undefined)[];
  open(identity: Identity | null): Opening | Promise<Opening>;
  /** Stores a new run, once the executor has admitted it. Until then nothing is written. */
  create?(): Promise<void>;
  mustHalt(longestCall: number | undefined): boolean;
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
  #vault: StoredVault | undefined;
  #stored: boolean;
  #creation: Promise<void> | undefined;
  /** A fault of this process or of the store, for which the run is not to blame. */
  #fault: unknown;

  constructor(settings: StretchSettings) {
    const { engine, store, run, entries } = settings;
    this.#settings = settings;
    this.#stored = !settings.create;
    this.cancelled = run.cancelled;
    this.#traceId = entries[0].traceId;
    this.transcript = new Transcript(entries as readonly Entry[]);
    this.#journal = new Journal({
      store,
      runId: run.id,
      token: run.token,
      leaseMs: engine.limits.lease,
      length: entries.length,
      transcript: this.transcript,
      newlySealed: () => this.#vault?.takeTickets() ?? [],
      onCancel: () => this.cancel(),
      onFailure: (error) => this.#interrupt(error),
    });
    this.#waits = new Waits(this.#journal, settings.tickets);
    this.#parts = new ApprovalParts(this.transcript, this.transcript.all(), (error) =>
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
      const { identity: stored, watched } = this.#settings.entries[0];
      const identity = stored ? createIdentity(decode(stored) as IdentityOptions) : null;
      const opening = this.cancelled ? undefined : await this.#open(identity);
      if (!opening || this.cancelled) throw new CancelledError();

      const { engine, listeners, run } = this.#settings;
      if (this.#stored && engine.room <= 0) return { status: 'waiting', due: true, halted: true };
      const { program, input, judgedAs, vault } = opening;
      const message = { sink: this.transcript, shown: this.transcript.all(), watched };
      this.#vault = vault;
      this.#run = new Run(engine, program, input, {
        journaled: true,
        runId: run.id,
        chatId: run.chatId,
        traceId: this.#traceId,
        identity,
        judgedAs,
        vault,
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

  #recorderFor({ program: { env, executor }, vault }: Opening, identity: Identity | null): JournalRecorder {
    const { engine, store, run, entries, create, mustHalt } = this.#settings;
    const shared = {
      runId: run.id,
      journal: this.#journal,
      past: new Past(entries),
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
    return new JournalRecorder({
      ...shared,
      desk,
      env,
      variableTexts: env.length > 0 ? this.#run?.variableTexts : undefined,
      store,
      vault,
      hasHooks: executor.middlewares.length > 0,
      begin,
      mustHalt,
    });
  }

  async #release(standing: Standing): Promise<Standing> {
    const { engine, run } = this.#settings;
    if (standing.status === 'interrupted') {
      // Branches that the fault has just stopped get to note which calls they did not make after all.
      await new Promise(setImmediate);
      await this.#journal.release({
        release: { status: 'waiting', dueIn: this.#run ? 0 : engine.limits.lease },
      });
      return standing;
    }

    const paused = 'halted' in standing ? this.#pause(standing.halted) : undefined;
    const release: Release = paused?.release ?? this.#ending(standing);
    const ids = paused?.moot ?? this.#unanswered(new Set());
    for (const id of ids) this.#parts.settle(id, 'withdrawn', undefined);
    if (!paused) this.#settleLeftovers(standing);
    this.#journal.add({ type: 'shown' });

    const reply = run.turn === undefined ? undefined : this.#reply(standing);
    const withdraw = ids.length > 0 ? { ids, answer: WITHDRAWN } : undefined;
    const { due } = await this.#journal.release({ release: { ...release, reply }, withdraw });
    return 'halted' in standing
      ? { ...standing, status: release.status as 'waiting' | 'in-doubt', due }
      : standing;
  }

  /** A halted run has not reached all its waits, so nothing is concluded from them. */
  #pause(halted: boolean): { release: Release; moot: string[] } {
    if (halted) return { release: { status: 'waiting', dueIn: 0 }, moot: [] };
    const waits = this.#waits.current();
    const awaited = new Set(waits.flatMap(({ ticketId }) => ticketId ?? []));
    const asked = [...awaited].flatMap((id) => this.#waits.tickets.get(id)?.body ?? []);
    this.#parts.request(
      asked.flatMap((body) =>
        body.kind === 'approval' && body.roles.length === 0 ? approvalOfTicket(body) : [],
      ),
    );
    const wakesAt = waits.reduce(
      (soonest, { until }) => Math.min(soonest, until ?? soonest),
      Number.POSITIVE_INFINITY,
    );
    return {
      release: {
        status: asked.some(({ kind }) => kind === 'doubt') ? 'in-doubt' : 'waiting',
        dueIn: Number.isFinite(wakesAt) ? Math.max(0, Math.ceil(wakesAt - Date.now())) : undefined,
      },
      moot: this.#unanswered(awaited),
    };
  }

  #ending(standing: Standing): Release {
    const outcome: Outcome =
      standing.status === 'done'
        ? {
            explicit: standing.success.explicit,
            streamed: standing.success.streamed,
            finishReason: standing.success.finishReason,
            sealed: standing.success.vault && true,
            result: encode(standing.success.result, { env: this.#settings.engine.options.env }),
          }
        : { error: encodeError('error' in standing && standing.error), traceId: this.#traceId };
    return { status: standing.status as Release['status'], outcome: JSON.stringify(outcome) };
  }

  #unanswered(except: ReadonlySet<string>): string[] {
    return [...this.#waits.tickets].flatMap(([id, { answer }]) =>
      answer === undefined && !except.has(id) ? id : [],
    );
  }

  /** Approvals that were answered, and that the run ended before it could act on. */
  #settleLeftovers(standing: Standing): void {
    for (const id of this.#parts.open.keys()) {
      const error = 'error' in standing ? standing.error : new CancelledError();
      this.#parts.settle(id, stateOf(JSON.parse(this.#waits.tickets.get(id)?.answer ?? WITHDRAWN)), {
        error,
      });
    }
  }

  #reply(standing: Standing): string | null | undefined {
    // A message that the agent cannot read would fail every later turn too.
    if (standing.status === 'failed' && codeOf(standing.error) === 'INVALID_INPUT' && !this.#run?.reply.shown)
      return null;
    const parts = partsOf([
      ...this.transcript.all(),
      ...(standing.status === 'done' ? successChunks(standing.success) : []),
    ]);
    return parts.length > 0
      ? JSON.stringify({ id: this.#settings.run.id, role: 'assistant', parts })
      : undefined;
  }
}
