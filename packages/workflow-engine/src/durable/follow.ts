import { type Context, ModuleError } from '@beddel/core-executor';
import { codeOf, RunWaitingError, runInterrupted } from '../contract/errors.ts';
import { walkJournal } from '../journal/walk.ts';
import type { Success } from '../stream/ending.ts';
import type { Follower } from '../stream/transcript.ts';
import { pause } from '../timing/pause.ts';
import type { Occasion } from './occasion.ts';
import type { Held, Runner } from './runner.ts';
import { isDue, type Standing, standingOf } from './standing.ts';

const FIRST_POLL = 10;
const LONGEST_POLL = 250;

export interface Following {
  readonly occasion: Occasion;
  /** Aborts when the caller stops waiting. That alone does nothing to the run. */
  readonly caller: Context;
  readonly follower?: Follower | undefined;
}

export function runNotFound(runId: string): ModuleError {
  return new ModuleError('RUN_NOT_FOUND', `There is no run ${JSON.stringify(runId.slice(0, 100))}.`);
}

/**
 * Stays with a run until it ends or has to wait, wherever it runs: live while this process holds it,
 * and through the store while another does. If it is due and nobody has it, this process takes it.
 */
export async function follow(runner: Runner, runId: string, following: Following): Promise<Success> {
  const { occasion, caller, follower } = following;
  const { dispatch } = runner.scheduler;
  for (let poll = FIRST_POLL; ; ) {
    const held = runner.held(runId);
    if (held) {
      if (follower && follower.cursor < held.stretch.transcript.from) await catchUp(runner, runId, follower);
      const standing = await watch(held, following);
      if (standing.status === 'interrupted' && codeOf(standing.error) === 'LEASE_LOST') {
        // The client may have been sent text that the run's new holder will not repeat word for word.
        if (follower) throw runInterrupted();
      } else if (!('due' in standing && standing.due && (dispatch || !standing.halted)))
        return conclude(runId, standing);
    }

    const run = await runner.store.run(runId);
    if (!run) throw runNotFound(runId);
    if (follower && (await catchUp(runner, runId, follower))) poll = FIRST_POLL;
    const standing = standingOf(run, runner.store);
    if (standing && !('due' in standing && standing.due)) return conclude(runId, standing);

    if (await runner.isTaking(runId)) continue;
    const claimed = isDue(run) && !dispatch && (await runner.claim(runId, occasion));
    if (claimed) {
      runner.seeThrough(runId, claimed, occasion);
      continue;
    }
    if (runner.closed || !occasion.hasTimeFor(poll))
      throw new RunWaitingError(runId, 'waiting', runner.closed);
    await pause(poll, caller);
    poll = Math.min(poll * 2, LONGEST_POLL);
  }
}

function watch({ stretch, ended }: Held, { caller, follower }: Following): Promise<Standing> {
  return new Promise((resolve, reject) => {
    const unfollow = follower && stretch.transcript.follow(follower);
    const stopListening = caller.onAbort((reason) => {
      unfollow?.();
      reject(reason);
    });
    void ended.then((standing) => {
      unfollow?.();
      stopListening();
      resolve(standing);
    });
  });
}

/** Sends what the store has that the follower has not. Gives whether there was anything. */
async function catchUp(runner: Runner, runId: string, follower: Follower): Promise<boolean> {
  const from = follower.cursor;
  follower.cursor = await walkJournal(runner.store, runId, from, ({ chunks = [] }) => {
    for (const chunk of chunks) follower.send(chunk);
  });
  return follower.cursor > from;
}

function conclude(runId: string, standing: Standing): Success {
  if (standing.status === 'done') return standing.success;
  throw 'error' in standing ? standing.error : new RunWaitingError(runId, standing.status, standing.halted);
}
