import { isDeepStrictEqual } from 'node:util';
import { type Context, ModuleError } from '@beddel/core-executor';
import { isRecord } from '@beddel/core-executor/internal';
import type { RunOptions } from '../contract/app.ts';
import { callerError, codeOf, shuttingDown } from '../contract/errors.ts';
import type { StoredRun } from '../contract/store.ts';
import { requireSecret } from '../journal/cipher.ts';
import type { StartEntry } from '../journal/entries.ts';
import { storeFailure } from '../journal/journal.ts';
import { beginning, readStart } from '../journal/recollection.ts';
import { StoredVault } from '../journal/stored-vault.ts';
import type { Program } from '../load/library.ts';
import type { Success } from '../stream/ending.ts';
import { asReplayed, decode, encode } from '../values/codec.ts';
import { chatKey, ownerOf, requireId } from '../values/owner.ts';
import { defused } from '../values/placeholder.ts';
import { BRIEF } from './find-run.ts';
import { type Following, follow, runNotFound } from './follow.ts';
import type { Runner } from './runner.ts';
import { planTurn, type TurnPlan, threadBusy } from './turn.ts';

export interface Launch extends Pick<RunOptions, 'identity' | 'chatId' | 'traceId'> {
  readonly runId: string;
  readonly program: Program;
  readonly input: unknown;
  /** Whether the run is cancelled when its caller stops waiting. */
  readonly bound: boolean;
  onStored?(): void;
}

/** Starts a journaled run, and follows it until it ends or has to wait. */
export async function launch(runner: Runner, request: Launch, following: Following): Promise<Success> {
  const { runId, program, identity, chatId } = request;
  const { store, engine } = runner;
  const { caller, occasion } = following;
  if (runner.closed) throw shuttingDown();
  const owner = ownerOf(identity);
  const inThread = chatId !== undefined && Boolean(program.agent.header.written.memory);
  if (program.seals) requireSecret(store);
  const vault = program.seals
    ? new StoredVault(store, { id: runId, owner, chatId, inThread }, program)
    : undefined;
  const given = asReplayed(inThread ? defused(request.input) : request.input);
  const input = vault
    ? vault.sealInput(given, program.agent.callee.module.inputSchema, engine.limits.sealed)
    : given;
  const plan: TurnPlan =
    chatId === undefined
      ? { input, kept: input, turn: undefined, dropped: [] }
      : await planTurn(runner, program, input, chatKey(chatId, identity), occasion);
  caller.throwIfAborted();
  // `close` does not wait for a request that has no run yet, so the store may be gone by now.
  if (runner.closed) throw shuttingDown();
  if (runner.held(runId)) throw runExists(runId);

  const traceId = request.traceId ?? crypto.randomUUID();
  const start: StartEntry = {
    type: 'start',
    identity: encode(identity),
    input: undefined,
    traceId,
    watched: following.follower !== undefined,
    guarded: program.executor.acl !== undefined,
  };
  const create = async (): Promise<void> => {
    const run = {
      id: runId,
      agentId: program.agent.id,
      owner,
      chatId,
      definition: runner.definitions.pin(program),
      start: JSON.stringify({ ...start, input: encode(plan.kept) }),
      tickets: vault?.takeTickets() ?? [],
      turn: plan.turn,
      leaseMs: engine.limits.lease,
    };
    let outcome: Awaited<ReturnType<typeof store.create>>;
    try {
      outcome = await store.create(run);
    } catch (error) {
      throw storeFailure(error);
    }
    if (outcome !== 'created') throw outcome === 'busy' ? threadBusy() : runExists(runId);
    request.onStored?.();
    for (const id of plan.dropped) runner.inBackground(runner.cancel(id));
  };
  runner.start(
    {
      run: { id: runId, owner, chatId, turn: plan.turn?.position, token: 1, cancelled: false },
      recollection: beginning(start),
      open: () => ({ program, input: plan.input, vault }),
      create,
    },
    occasion,
  );

  let cancellation: Promise<void> | undefined;
  const stopListening = caller.onAbort(() => {
    if (!request.bound) return;
    cancellation = runner.cancel(runId);
    runner.inBackground(cancellation);
  });
  try {
    return await follow(runner, runId, following);
  } finally {
    stopListening();
    await cancellation?.catch(() => {});
  }
}

function runExists(runId: string): ModuleError {
  return new ModuleError('RUN_EXISTS', `Run ${runId} was started by another call at the same moment.`);
}

/** Starts the run with the caller's own id, or joins, resumes or reads the one that has it. */
export async function launchOrJoin(
  runner: Runner,
  request: Omit<Launch, 'program'> & { readonly agentId: string; load(): Promise<Program> },
  following: Following,
): Promise<Success> {
  const runId = requireId(request.runId, '`runId`');
  for (;;) {
    const stored = await runner.store.run(runId, BRIEF);
    if (stored) {
      await requireSame(runner, stored, request);
      return follow(runner, runId, following);
    }
    try {
      return await launch(runner, { ...request, program: await request.load() }, following);
    } catch (error) {
      if (codeOf(error) !== 'RUN_EXISTS') throw error;
      await yieldTo(following.caller);
    }
  }
}

/** Lets the other call store its run, or fail to. */
async function yieldTo(caller: Context): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, 1));
  caller.throwIfAborted();
}

/** An id that is used again for other work would otherwise get the first work's result. */
async function requireSame(
  runner: Runner,
  run: StoredRun,
  { agentId, identity, input }: Pick<Launch, 'identity' | 'input'> & { agentId: string },
): Promise<void> {
  if (identity && run.owner !== ownerOf(identity)) throw runNotFound(run.id);
  const conflict = (what: string): ModuleError =>
    callerError('RUN_CONFLICT', `Run ${run.id} was started ${what}. Give new work a new \`runId\`.`);
  if (run.agentId !== agentId) throw conflict(`for the agent \`${run.agentId}\``);
  if (run.turn !== undefined || (isRecord(input) && Object.keys(input).length === 0)) return;
  const start = (await readStart(runner.store, run.id)) as StartEntry;
  const original = await StoredVault.of(runner.store, run).unseal(decode(start.input));
  if (!isDeepStrictEqual(original, decode(JSON.parse(JSON.stringify(encode(input))))))
    throw conflict('with another input');
}
