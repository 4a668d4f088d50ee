import { compileSchema, type Module, SchemaValidationError } from '@beddel/core-executor';
import type { Caller, Resolution, RunSummary, Runs, RunView } from '../contract/durable.ts';
import { callerError, codeOf } from '../contract/errors.ts';
import type { StoredRun } from '../contract/store.ts';
import { shownInput } from '../journal/approval-desk.ts';
import { readCheckpoint } from '../journal/checkpoint.ts';
import { encrypt } from '../journal/cipher.ts';
import type { DoubtAnswer, DoubtTicket, Outcome } from '../journal/entries.ts';
import { explain, SILENT } from '../run/failure.ts';
import { hasSensitive } from '../sealed/vault.ts';
import { showsResult } from '../stream/ending.ts';
import { decode, encode } from '../values/codec.ts';
import { withoutSealed } from '../values/placeholder.ts';
import { decodeError } from '../values/stored-error.ts';
import { BRIEF, findRun } from './find-run.ts';
import { unansweredAmong } from './open-approvals.ts';
import { isoTime, NO_PAGE, pageQuery } from './pages.ts';
import { readRecords } from './records.ts';
import type { Recovery } from './recovery.ts';
import type { Runner } from './runner.ts';
import { hasEnded } from './standing.ts';

/** Reading and steering stored runs. */
export function runsOf(runner: Runner, recovery: Recovery): Runs {
  async function doubtsOf(runId: string): Promise<(DoubtTicket & { id: string })[]> {
    const { store } = runner;
    const tickets = await store.tickets(runId, (await readCheckpoint(store, runId))?.tickets);
    return unansweredAmong(tickets).filter((ticket) => ticket.kind === 'doubt');
  }

  async function get(runId: string, caller: Caller = {}): Promise<RunView> {
    const run = await findRun(runner, runId, caller);
    if (run.outcome !== undefined)
      return { ...summaryOf(run), ...outcomeView(JSON.parse(run.outcome), 'identity' in caller) };
    if (run.status !== 'in-doubt') return summaryOf(run);
    const inDoubt = (await doubtsOf(runId)).map(({ path, moduleId, input }) => ({
      path,
      moduleId,
      input: withoutSealed(shownInput(input)),
    }));
    return inDoubt.length > 0 ? { ...summaryOf(run), inDoubt } : { ...summaryOf(run), status: 'waiting' };
  }

  /** A step type's own module, such as an MCP tool, is in no registry. Undefined if this app cannot load the run. */
  async function moduleOf({ definitionId }: StoredRun, moduleId: string): Promise<Module | undefined> {
    const library = await runner.engine.library();
    const registered = library.catalog.executor.registry.get(moduleId);
    if (registered) return registered;
    try {
      const { agents } = await runner.definitions.load(definitionId, runner.store, library);
      return agents.flatMap(({ calls }) => calls).find(({ callee }) => callee.id === moduleId)?.callee.module;
    } catch (error) {
      if (codeOf(error) === 'AGENT_INVALID') return undefined;
      throw error;
    }
  }

  /** A supplied result is held to the module's schema, as the module's own would have been. */
  async function answerFor(
    run: StoredRun,
    { id, moduleId }: DoubtTicket & { id: string },
    resolution: Resolution,
  ): Promise<DoubtAnswer> {
    const retries = 'retry' in resolution && resolution.retry === true;
    const result = 'result' in resolution ? resolution.result : undefined;
    if (retries === (result !== undefined))
      throw callerError('INVALID_INPUT', 'Give either `retry: true` or a `result`.');
    if (retries) return { retry: true };
    const schema = (await moduleOf(run, moduleId))?.outputSchema;
    const checked = await compileSchema(schema ?? true).validate(result);
    if (checked.errors) throw new SchemaValidationError(moduleId, 'output', checked.errors);
    const encoded = encode(checked.value);
    return hasSensitive(schema)
      ? { encrypted: encrypt(JSON.stringify(encoded), id, runner.store) }
      : { result: encoded };
  }

  return {
    get,

    async list(query = {}) {
      const statuses = query.status && [query.status];
      const { items, next } =
        (await runner.storeIfAny?.runs({ ...pageQuery(query), statuses, brief: true })) ?? NO_PAGE;
      return { runs: items.map(summaryOf), next };
    },

    async records(runId) {
      await findRun(runner, runId, {}, BRIEF);
      return readRecords(runner.store, runId);
    },

    async cancel(runId, caller) {
      if (!hasEnded(await findRun(runner, runId, caller, BRIEF))) await runner.cancel(runId);
      return get(runId, caller);
    },

    async resolve(runId, resolution) {
      const run = await findRun(runner, runId, {}, BRIEF);
      const doubts = await doubtsOf(runId);
      const doubt = doubts.find(({ path }) => path === resolution.path);
      const given =
        doubt &&
        (await runner.store.answer(doubt.id, JSON.stringify(await answerFor(run, doubt, resolution))));
      if (!given?.first) {
        const others =
          doubt || doubts.length === 0 ? '' : ` In doubt: ${doubts.map(({ path }) => path).join(', ')}.`;
        throw callerError(
          'NOT_IN_DOUBT',
          `Run ${runId} has no call in doubt at ${JSON.stringify(resolution.path)}.${others}`,
        );
      }
      recovery.wake(runId);
    },

    async advance(runId) {
      return runner.beforeClose(async (store) => {
        const standing = await runner.advance(runId, runner.occasion());
        const run = standing && hasEnded(standing) ? undefined : await store.run(runId, BRIEF);
        return { ended: !run || hasEnded(run), dueIn: run?.dueIn };
      });
    },
  };
}

function summaryOf({ id, agentId, status, createdAt, updatedAt }: StoredRun): RunSummary {
  return { id, agentId, status, createdAt: isoTime(createdAt), updatedAt: isoTime(updatedAt) };
}

function outcomeView(outcome: Outcome, remote: boolean): Pick<RunView, 'result' | 'error'> {
  if (!('error' in outcome))
    return remote && !showsResult(outcome) ? {} : { result: withoutSealed(decode(outcome.result, remote)) };
  const { error, traceId } = outcome;
  return {
    error: remote
      ? explain(decodeError(error), traceId, SILENT)
      : { code: error.code, message: error.message, traceId },
  };
}
