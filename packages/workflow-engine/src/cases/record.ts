import type { BeddelOptions } from '../contract/app.ts';
import { Definitions } from '../durable/definitions.ts';
import { runNotFound } from '../durable/follow.ts';
import { Engine } from '../engine/engine.ts';
import type { Outcome } from '../journal/entries.ts';
import { memoryStore } from '../testing/memory-store.ts';
import { isStorableId } from '../values/owner.ts';
import { writeCase } from './case-file.ts';
import { answersOf, notRecordable } from './from-journal.ts';
import { offstage, type Played, play } from './play.ts';
import { scrubbed, withEnvStandIns } from './scrub.ts';

/**
 * The options under which to run an agent, with a `runId`, so that `recordCase` can read the run. One that needs no
 * store is journaled in memory, and leaves nothing behind.
 */
export async function optionsForRecording(options: BeddelOptions, agentId: string): Promise<BeddelOptions> {
  const { journaled, executor } = (await new Engine(options).library()).load(agentId, false);
  return { ...options, executor, ...(!journaled && { store: memoryStore(), scheduler: {} }) };
}

/** Saves a stored run that has ended as a case. It is replayed on the files that it ran on, and needs no key. */
export async function recordCase(file: string, runId: string, options: BeddelOptions): Promise<void> {
  const store = options.store ?? options.defaultStore;
  const run = isStorableId(runId) ? await store?.run(runId) : undefined;
  if (!store || !run) throw runNotFound(runId);
  if (run.status === 'cancelled') throw notRecordable(runId, 'it was cancelled.');
  if (run.outcome === undefined) throw notRecordable(runId, 'it has not ended.');

  const engine = offstage(options);
  const program = await new Definitions().load(run.definitionId, store, await engine.library());
  if (program.agent.standsFor) throw notRecordable(runId, 'it is a call of a module, and of no agent.');
  const outcome: Outcome = JSON.parse(run.outcome);
  const failure = 'error' in outcome ? outcome.error : undefined;
  const requireSameEnd = ({ content, gaps }: Played, cause: string): void => {
    const [gap] = gaps;
    if (gap) throw notRecordable(runId, `its replay stops at \`${gap[0]}\`, since ${gap[1]}. ${cause}`);
    const [then, now] = [failure, content.error].map((error) => error?.code ?? 'a result');
    if (then !== now)
      throw notRecordable(runId, `it ended with ${then}, and its replay with ${now}. ${cause}`);
  };

  const first = await play(withEnvStandIns(await answersOf(run, failure, program, store)), program, engine);
  requireSameEnd(first, 'The modules or the ACL may have changed, or it computes with a value of `$env`.');
  // What the calls ask is worked out again from the clean answers, so no prompt keeps what they have lost.
  const second = await play(scrubbed(first.content, first.metInClear, options.env ?? []), program, engine);
  requireSameEnd(
    second,
    'It computes with a generated id or a sensitive value, and a case has only stand-ins for those.',
  );
  writeCase(file, second.content);
}
