import { createIdentity, type IdentityOptions } from '@beddel/core-executor';
import type { BeddelOptions } from '../contract/app.ts';
import { Engine } from '../engine/engine.ts';
import type { Program } from '../load/library.ts';
import { SILENT } from '../run/failure.ts';
import { Run } from '../run/run.ts';
import { decode } from '../values/codec.ts';
import { asJson, type Case, type CaseCall, FORMAT, RUN_ID, written } from './case.ts';
import { Conductor } from './conductor.ts';
import { finalError } from './errors.ts';
import { Playback } from './playback.ts';
import { EmptyVault, standInFor } from './stand-ins.ts';
import { Requests, replyOf } from './turns.ts';

export interface Played {
  /** The case as the run went this time. With `gaps`, as far as it got. */
  readonly content: Case;
  /** The calls at which it could not go on, each with the reason. */
  readonly gaps: ReadonlyMap<string, string>;
  readonly metInClear: readonly unknown[];
}

/** An engine that has no store, and tells nobody of its runs. */
export function offstage(options: BeddelOptions): Engine {
  return new Engine({
    ...options,
    store: undefined,
    defaultStore: undefined,
    onEvent: undefined,
    logger: SILENT,
  });
}

/** Runs a program on a case's input and answers. */
export async function play(given: Case, loaded: Program, engine: Engine): Promise<Played> {
  const program = { ...loaded, executor: loaded.executor.bare(), env: [] };
  const { agent, runId, chatId, identity } = given;
  const conductor = new Conductor();
  const vault = new EmptyVault();
  const playback = new Playback(given, program, vault, conductor);
  const input = vault.seal(decode(given.input ?? {}), program.agent.callee.module.inputSchema);
  const run = new Run(engine, program, input, {
    runId: runId ?? RUN_ID,
    chatId,
    identity: identity ? createIdentity(decode(identity) as IdentityOptions) : null,
    vault: program.seals ? vault : undefined,
    variables: Object.fromEntries(loaded.env.map((name) => [name, standInFor(name)])),
    listeners: [(event) => conductor.stir('path' in event ? event.path : undefined)],
  });

  const ending = engine.execute(program, run, playback).then(
    ({ result }) => ({ result: written(result ?? null) }),
    (error: unknown) => ({ error: finalError(error) }),
  );
  const gaps = new Map<string, string>();
  await conductor.conduct(ending, (paths) => {
    if (playback.expireOne()) return;
    for (const path of paths) gaps.set(path, playback.gaps.get(path) as string);
    run.cancel();
  });

  const requests = new Requests();
  const { timedOut, streamed } = playback;
  const content = asJson({
    format: FORMAT,
    agent,
    runId,
    chatId,
    identity,
    input: written(input),
    calls: conductor.sorted(playback.calls).map((call) => readable(call, requests)),
    timedOut: timedOut.length > 0 ? timedOut : undefined,
    streamed: streamed.length > 0 ? streamed : undefined,
    ...(await ending),
  });
  return { content, gaps, metInClear: vault.metInClear };
}

function readable(noted: CaseCall, requests: Requests): CaseCall {
  const { at, call, input, output, ...rest } = noted;
  if (!call?.startsWith('model.')) return noted;
  const request = requests.write(at, input);
  return { at, call, ...(request ? { request } : { input }), ...replyOf(output), ...rest };
}
