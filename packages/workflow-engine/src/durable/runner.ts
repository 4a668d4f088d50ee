import type { Scheduler } from '../contract/durable.ts';
import { callerError, shuttingDown } from '../contract/errors.ts';
import type { RunListener } from '../contract/events.ts';
import type { RunStore } from '../contract/store.ts';
import type { Engine } from '../engine/engine.ts';
import { recollect } from '../journal/recollection.ts';
import { Definitions } from './definitions.ts';
import { Occasion } from './occasion.ts';
import { reopen } from './reopen.ts';
import { timerScheduler } from './scheduler.ts';
import { Shelf } from './shelf.ts';
import { hasEnded, type Standing } from './standing.ts';
import { Stretch, type StretchSettings } from './stretch.ts';
import { readMaxDuration, readRetention } from './time-options.ts';
import type { WarmRun } from './warm-run.ts';
import type { WarmThread } from './warm-thread.ts';

/** Threads have room of their own, so that they push out no run, which costs more to read again. */
const THREADS_SHARE: number = 1 / 8;

/** A stretch that this process is running. */
export interface Held {
  readonly stretch: Stretch;
  readonly ended: Promise<Standing>;
}

export type NewStretch = Pick<StretchSettings, 'run' | 'recollection' | 'open' | 'create'>;

/** Holds the journaled runs of one app: starts them, claims those that are due, and lets them go. */
export class Runner {
  readonly engine: Engine;
  readonly definitions: Definitions = new Definitions();
  readonly warmRuns: Shelf<WarmRun>;
  readonly warmThreads: Shelf<WarmThread>;
  readonly scheduler: Scheduler;
  readonly retention: number | undefined;
  closed = false;
  /** Called once, when the store is first used. */
  onFirstUse: (() => void) | undefined;
  readonly #maxDuration: number | undefined;
  readonly #held: Map<string, Held> = new Map();
  readonly #claims: Map<string, Promise<Held | undefined>> = new Map();
  readonly #background: Set<Promise<unknown>> = new Set();
  #used = false;
  #closing: Promise<void> | undefined;

  constructor(engine: Engine) {
    const { scheduler, maxDuration, retention } = engine.options;
    this.engine = engine;
    this.warmRuns = new Shelf(engine.limits.warmBytes);
    this.warmThreads = new Shelf(engine.limits.warmBytes * THREADS_SHARE);
    this.retention = readRetention(retention);
    this.#maxDuration = readMaxDuration(maxDuration);
    // Under `maxDuration` there is no time but a request's, and a timer would start work that gets frozen.
    this.scheduler = scheduler ?? (maxDuration === undefined ? timerScheduler() : {});
  }

  /** Undefined if the app has none, and so has nothing stored. */
  get storeIfAny(): RunStore | undefined {
    const { store } = this.engine;
    if (this.closed && this.#background.size === 0) throw shuttingDown();
    if (store && !this.#used) {
      this.#used = true;
      this.onFirstUse?.();
    }
    return store;
  }

  get store(): RunStore {
    const store = this.storeIfAny;
    if (store) return store;
    throw callerError(
      'STORE_REQUIRED',
      'This needs a journal, and the `store` option is not set. Give it `postgresStore(url)`, or `sqliteStore(path)` where there is a lasting disk.',
    );
  }

  occasion(...listeners: (RunListener | undefined)[]): Occasion {
    return Occasion.begin(this.#maxDuration, listeners);
  }

  held(runId: string): Held | undefined {
    return this.#held.get(runId);
  }

  /** Whether it holds the run, once a claim that is under way has been answered. */
  async isTaking(runId: string): Promise<boolean> {
    await this.#claims.get(runId)?.catch(() => {});
    return this.#held.has(runId);
  }

  /** Starts a new run here. With a scheduler that dispatches, it is stored here and runs elsewhere. */
  start(settings: NewStretch, occasion: Occasion): Held {
    const held = this.#hold(settings, occasion, this.scheduler.dispatch !== undefined);
    this.seeThrough(settings.run.id, held, occasion);
    return held;
  }

  /** Tells the host of a stretch, which outlasts its caller, and has the run go on if it is due again by then. */
  seeThrough(runId: string, held: Held, occasion: Occasion): void {
    const handsOver = this.scheduler.dispatch !== undefined;
    const next = (standing: Standing): unknown =>
      'due' in standing && standing.due && (handsOver || !standing.halted) && this.wake(runId, occasion);
    this.inBackground(held.ended.then(next));
  }

  /** Has a run that is due go on, wherever the scheduler says. */
  async wake(runId: string, occasion: Occasion): Promise<void> {
    if (this.scheduler.dispatch) await this.scheduler.dispatch(runId);
    else await this.advance(runId, occasion);
  }

  /** Runs it here for as long as it is due. Undefined if it was not. */
  async advance(runId: string, occasion: Occasion): Promise<Standing | undefined> {
    let standing: Standing | undefined;
    for (;;) {
      // A stretch that is under way may have heard from the store just before the run became due.
      const joins = this.#held.has(runId) || this.#claims.has(runId);
      const held = await this.claim(runId, occasion);
      if (!held) return standing;
      standing = await held.ended;
      if (standing.status === 'interrupted') throw standing.error;
      if (!('due' in standing) || standing.halted || !(standing.due || joins)) return standing;
    }
  }

  /** The stretch in which this process runs it, if it holds the run or can take it now. */
  claim(runId: string, occasion: Occasion, evenIfBusy = false): Promise<Held | undefined> {
    const known = this.#held.get(runId);
    const pending = known ? undefined : this.#claims.get(runId);
    // A claim that was sent earlier may have come too early.
    if (pending) return pending.then((held) => held ?? this.claim(runId, occasion, evenIfBusy));
    const able =
      evenIfBusy || (!this.closed && this.engine.room > this.#claims.size && occasion.hasTimeFor(0));
    if (known || !able) return Promise.resolve(known);
    const claim = this.#claim(runId, occasion).finally(() => this.#claims.delete(runId));
    this.#claims.set(runId, claim);
    this.#track(claim.then((held) => held?.ended));
    return claim;
  }

  async cancel(runId: string): Promise<void> {
    const { store } = this;
    const held = this.#held.get(runId);
    held?.stretch.cancel();
    if (held && hasEnded(await held.ended)) return;
    await store.cancel(runId);
    const claimed = await this.claim(runId, this.occasion(), true);
    claimed?.stretch.cancel();
    await claimed?.ended;
    if (this.scheduler.dispatch) this.inBackground(this.wake(runId, this.occasion()));
  }

  /** Work that nobody waits for. The host is asked to, and a failure is logged. */
  inBackground(work: Promise<unknown>): void {
    const logged = work.catch((error: unknown) =>
      this.engine.logger.error('beddel: a run could not be continued', error),
    );
    this.#track(logged);
    this.engine.options.waitUntil?.(logged);
  }

  /** Work that `close` waits for, since the store would open again for it and stay open. */
  beforeClose<T>(work: (store: RunStore) => Promise<T>): Promise<T> {
    const done = work(this.store);
    this.#track(done);
    return done;
  }

  /** Every caller waits for the same end. */
  close(): Promise<void> {
    this.closed = true;
    this.#closing ??= this.#drain();
    return this.#closing;
  }

  async #drain(): Promise<void> {
    while (this.#background.size > 0) await Promise.allSettled(this.#background);
    this.warmRuns.clear();
    this.warmThreads.clear();
    await this.scheduler.close?.();
    if (this.#used) await this.engine.store?.close();
  }

  #track(work: Promise<unknown>): void {
    const forget = (): unknown => this.#background.delete(work);
    this.#background.add(work);
    work.then(forget, forget);
  }

  async #claim(runId: string, occasion: Occasion): Promise<Held | undefined> {
    const { engine, store, definitions } = this;
    const run = await store.claim(runId, engine.limits.lease);
    if (!run) return undefined;
    const warm = this.warmRuns.take(runId);
    const news = await warm?.catchUp(store, run);
    const recollection = news ?? (await recollect(store, runId, engine.options.onApproval !== undefined));
    const open: StretchSettings['open'] = (identity) =>
      reopen({ engine, store, definitions, run, recollection, kept: news && warm }, identity);
    return this.#hold({ run, recollection, open }, occasion, false);
  }

  #hold(settings: NewStretch, occasion: Occasion, handsOver: boolean): Held {
    const { id } = settings.run;
    const stretch = new Stretch({
      ...settings,
      engine: this.engine,
      store: this.engine.store as RunStore,
      listeners: occasion.listeners,
      keep: (warm) => this.warmRuns.keep(id, warm),
      // Each stretch makes at least one call, so that a run gets on however short the time is.
      mustHalt: (longest) =>
        handsOver || this.closed || (longest !== undefined && !occasion.hasTimeFor(longest)),
    });
    const held = { stretch, ended: stretch.go().finally(() => this.#held.delete(id)) };
    this.#held.set(id, held);
    return held;
  }
}
