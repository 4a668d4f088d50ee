import type { Progress } from '../contract/frame.ts';
import type { TicketFilter } from '../contract/store.ts';
import type { RepeatedStep } from '../run/recorder.ts';
import type { ApprovalParts } from '../stream/approval-parts.ts';
import { condense } from '../stream/condense.ts';
import { AGENT_PREFIX } from '../values/agent-prefix.ts';
import { decode, type Encoded, type EncodeSettings, encode, holdsVariable } from '../values/codec.ts';
import { survivesEncoding } from '../values/survival.ts';
import { notifiedNote } from './approval-desk.ts';
import { CHECKPOINT_FORMAT, type Checkpoint } from './checkpoint.ts';
import { ancestorsOf, type Past, type PastCall, type SavedProgress } from './past.ts';
import { chunksOf, type Recollection } from './recollection.ts';
import type { Waits } from './waits.ts';

/** A run that holds more is replayed from its last checkpoint, or from its start. */
const MOST_CHARACTERS = 32_000_000;
/** The outcome of an `until` that reads `env` is noted under its loop, with the number of its round from 1. */
const UNTIL_NOTE = /^(.*) \S+\.until (\d+) false$/s;

export interface CheckpointerSettings {
  readonly recollection: Recollection;
  readonly past: Past;
  readonly waits: Waits;
  readonly parts: ApprovalParts;
  /** Its message is written whole to a thread whenever it pauses. */
  readonly inThread: boolean;
  readonly encoding: EncodeSettings;
}

/**
 * Makes the checkpoint that a stretch leaves. It stands for the entries that the stretch has read, without
 * the items, rounds, attempts and sub-agents that have ended. Those that the stretch has written go into the next.
 */
export class Checkpointer {
  readonly #settings: CheckpointerSettings;
  /** The paths of the steps that have something to leave out. To hold on to others would only fill memory. */
  readonly #wanted: ReadonlySet<string> | undefined;
  /** A step comes before those inside it. */
  readonly #steps: RepeatedStep[] = [];
  readonly #ended: Map<string, Progress<unknown>['ended']> = new Map();
  readonly #dismissed: Set<string> = new Set();
  #sawVariable = false;

  constructor(settings: CheckpointerSettings) {
    this.#settings = settings;
    this.#wanted = settings.recollection.outgrown ? settings.past.repeatedSteps() : undefined;
  }

  /** Gives a step its saved state, and makes what its ended branches did count without being seen. */
  resume(step: RepeatedStep): unknown {
    if (this.#wanted?.has(step.path)) this.#steps.push(step);
    const { progress, hadEffect } = this.#settings.past.at(step.path);
    if (!progress) return undefined;
    if (hadEffect) step.taint();
    if (step.reply) step.reply.finishReason = progress.finishReason ?? step.reply.finishReason;
    return decode(progress.state);
  }

  dismiss(path: string): void {
    if (this.#wanted) this.#dismissed.add(path);
  }

  /** Hears of each output that a call gives the run's steps. */
  noteOutput(output: Encoded): void {
    if (this.#wanted && this.#settings.encoding.env?.length) this.#sawVariable ||= holdsVariable(output);
  }

  /** To be stored together with the stretch's last entries, which the steps' progress rests on. */
  make(): string | undefined {
    const { recollection, past, parts, inThread } = this.#settings;
    if (!recollection.outgrown) return undefined;
    const { entries, from } = recollection;
    const progress = this.#takeProgress();
    const { calls, done } = past.summarize((path) => !this.#isOver(path), progress);
    const { tickets, moot } = this.#sortTickets(calls);
    const checkpoint: Checkpoint = {
      format: CHECKPOINT_FORMAT,
      length: from + entries.length,
      past: { calls, done: done.filter((note) => !moot.has(note) && !this.#endedRound(note)) },
      chunks: condense(chunksOf(recollection), inThread ? undefined : parts.open),
      tickets,
    };
    const text = JSON.stringify(checkpoint);
    return text.length <= MOST_CHARACTERS ? text : undefined;
  }

  /**
   * A step whose state would come back changed stays where it was, and is replayed from there. So does one
   * whose state may have been made from an `$env` value, which must be neither stored nor kept once it changes.
   */
  #takeProgress(): Map<string, SavedProgress> {
    const saved = new Map<string, SavedProgress>();
    for (const { path, reply, save } of this.#sawVariable ? [] : this.#steps) {
      if (this.#isOver(path)) continue;
      const { state, ended } = save();
      if (!survivesEncoding(state, MOST_CHARACTERS)) continue;
      const encoded = encode(state, this.#settings.encoding);
      if (holdsVariable(encoded)) continue;
      saved.set(path, { state: encoded, finishReason: reply?.finishReason });
      this.#ended.set(path, ended);
    }
    return saved;
  }

  /** Whether a path, or a note that begins with one, lies in something that no replay enters again. */
  #isOver(path: string): boolean {
    return ancestorsOf(path).some((outer) => {
      const next = path[outer.length];
      if (this.#dismissed.has(outer)) return true;
      if (next === '[') return this.#ended.get(outer)?.(Number.parseInt(path.slice(outer.length + 1), 10));
      return next === '/' && this.#settings.past.at(outer).outcome?.moduleId?.startsWith(AGENT_PREFIX);
    });
  }

  #endedRound(note: string): boolean | undefined {
    const [, loop = '', nth] = UNTIL_NOTE.exec(note) ?? [];
    return this.#ended.get(loop)?.(Number(nth) - 1);
  }

  /** Gives the tickets that a replay may ask for, and the notes about the others. */
  #sortTickets(calls: readonly [string, PastCall][]): {
    tickets: TicketFilter | undefined;
    moot: Set<string>;
  } {
    const { recollection, waits, parts } = this.#settings;
    const asked = new Set(calls.map(([, { approvalId }]) => approvalId));
    const ids: string[] = [];
    const moot = new Set<string>();
    for (const { id, answer } of recollection.tickets) {
      // A sealed value is not among the waits. Each is kept, so that it gets the same placeholder again.
      const body = waits.tickets.get(id)?.body;
      const reached = body?.kind === 'doubt' ? !this.#isOver(body.path) : !body || asked.has(id);
      if (reached || answer === undefined || parts.open.has(id)) ids.push(id);
      else moot.add(notifiedNote(id));
    }
    const newest = recollection.tickets.at(-1);
    return { tickets: newest && { ids, from: newest.id }, moot };
  }
}
