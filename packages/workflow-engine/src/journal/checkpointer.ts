import type { Progress } from '../contract/frame.ts';
import type { RunStore } from '../contract/store.ts';
import type { RepeatedStep } from '../run/recorder.ts';
import { condense, outline } from '../stream/condense.ts';
import { AGENT_PREFIX } from '../values/agent-prefix.ts';
import { decode, type Encoded, type EncodeSettings, encode, holdsVariable } from '../values/codec.ts';
import { survivesEncoding } from '../values/survival.ts';
import { notifiedNote } from './approval-desk.ts';
import { writeCheckpoint } from './checkpoint.ts';
import { summarize } from './dormancy.ts';
import { ancestorsOf, approvalsIn, type Past, type PastSummary, type SavedProgress } from './past.ts';
import { chunksOf, LARGE_RUN, type Recollection } from './recollection.ts';
import { ticketsToRead, unansweredApprovals } from './ticket-lists.ts';

/** A step whose state holds more is replayed from where it was, and so is a run that holds four times as much. */
const MOST_CHARACTERS = 32_000_000;
/** The outcome of an `until` that reads `env` is noted under its loop, with the number of its round from 1. */
const UNTIL_NOTE = /^(.*) \S+\.until (\d+) false$/s;

export interface CheckpointerSettings {
  readonly recollection: Recollection;
  readonly store: RunStore;
  readonly token: number;
  /** The app has an `onApproval`. */
  readonly notifies: boolean;
  /** Its thread has to be given its whole message. */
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
  /** By the paths of the steps whose progress is saved. */
  readonly #saved: Map<string, Omit<Progress<unknown>, 'state'>> = new Map();
  readonly #past: Past;
  readonly #dismissed: Set<string> = new Set();
  #sawVariable = false;

  constructor(settings: CheckpointerSettings) {
    this.#settings = settings;
    this.#past = settings.recollection.knowledge.past;
    this.#wanted = settings.recollection.outgrown ? this.#past.repeatedSteps() : undefined;
  }

  /** Gives a step its saved state, and makes what its ended branches did count without being seen. */
  resume(step: RepeatedStep): unknown {
    if (this.#wanted?.has(step.path)) this.#steps.push(step);
    const { progress, hadEffect } = this.#past.at(step.path);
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
  make(halted: boolean): string | undefined {
    const { recollection, store, token, notifies, inThread } = this.#settings;
    if (!recollection.outgrown) return undefined;
    const { entries, from, size, knowledge, checkpoint: last } = recollection;
    const past = this.#pastLeft();
    const isOver = (path: string): boolean => this.#isOver(path);
    // Only `ticketsSince` can find the answer of an item that is not read.
    const mayRest = !halted && size >= LARGE_RUN && store.ticketsSince !== undefined;
    const summary = summarize(
      past,
      knowledge,
      ({ step, path }) => mayRest && this.#saved.get(step)?.independent === true && !isOver(path),
    );
    const chunks = chunksOf(entries);
    const head = {
      length: from + entries.length,
      token,
      chunks: outline([...(last?.chunks ?? []), ...chunks]),
      tickets: ticketsToRead(recollection, { past, summary, isOver }),
      hasDormant: summary.dormant.size > 0,
      halted,
      notifies,
    };
    const text = writeCheckpoint(head, summary, {
      unanswered: unansweredApprovals(recollection),
      message: inThread ? condense([...(last?.message() ?? []), ...chunks]) : [],
    });
    return text.length <= 4 * MOST_CHARACTERS ? text : undefined;
  }

  /** What a replay may still ask of the journal. */
  #pastLeft(): PastSummary {
    const progress = this.#takeProgress();
    const { calls, done } = this.#past.summarize((path) => !this.#isOver(path), progress);
    const asked = new Set(approvalsIn({ calls }));
    const { tickets } = this.#settings.recollection.knowledge.waits;
    const moot = new Set([...tickets.keys()].filter((id) => !asked.has(id)).map(notifiedNote));
    return { calls, done: done.filter((note) => !moot.has(note) && !this.#endedRound(note)) };
  }

  /**
   * A step whose state would come back changed stays where it was, and is replayed from there. So does one
   * whose state may have been made from an `$env` value, which must be neither stored nor kept once it changes.
   */
  #takeProgress(): Map<string, SavedProgress> {
    const saved = new Map<string, SavedProgress>();
    for (const { path, reply, save } of this.#sawVariable ? [] : this.#steps) {
      if (this.#isOver(path)) continue;
      const { state, ...branches } = save();
      if (!survivesEncoding(state, MOST_CHARACTERS)) continue;
      const encoded = encode(state, this.#settings.encoding);
      if (holdsVariable(encoded)) continue;
      saved.set(path, { state: encoded, finishReason: reply?.finishReason });
      this.#saved.set(path, branches);
    }
    return saved;
  }

  /** Whether a path, or a note that begins with one, lies in something that no replay enters again. */
  #isOver(path: string): boolean {
    return ancestorsOf(path).some((outer) => {
      const next = path[outer.length];
      if (this.#dismissed.has(outer)) return true;
      if (next === '[')
        return this.#saved.get(outer)?.ended(Number.parseInt(path.slice(outer.length + 1), 10));
      return next === '/' && this.#past.at(outer).outcome?.moduleId?.startsWith(AGENT_PREFIX);
    });
  }

  #endedRound(note: string): boolean | undefined {
    const [, loop = '', nth] = UNTIL_NOTE.exec(note) ?? [];
    return this.#saved.get(loop)?.ended(Number(nth) - 1);
  }
}
