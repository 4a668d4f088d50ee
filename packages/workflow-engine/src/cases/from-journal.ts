import { ModuleError } from '@beddel/core-executor';
import { isRecord } from '@beddel/core-executor/internal';
import type { Decision } from '../contract/durable.ts';
import type { RunStore, StoredRun } from '../contract/store.ts';
import { historyOf, readTurns, withHistory } from '../durable/history.ts';
import type { ApprovalAnswer, Entry, OutcomeEntry, StartEntry } from '../journal/entries.ts';
import type { Program } from '../load/library.ts';
import { AGENT_PREFIX } from '../values/agent-prefix.ts';
import { decode, type Encoded } from '../values/codec.ts';
import type { StoredError } from '../values/stored-error.ts';
import { type Case, type CaseCall, FORMAT, type Outcome, type Timeout, written } from './case.ts';
import { fromStored } from './errors.ts';
import { replyOf } from './turns.ts';

export function notRecordable(runId: string, why: string): ModuleError {
  return new ModuleError('NOT_RECORDABLE', `Run ${runId} cannot be made a case: ${why}`);
}

/** A run's input and every answer that it got. What its calls asked is not in a journal: a replay finds that. */
export async function answersOf(
  run: StoredRun,
  failure: StoredError | undefined,
  program: Program,
  store: RunStore,
): Promise<Case> {
  const [texts, tickets] = await Promise.all([store.entries(run.id, 0), store.tickets(run.id)]);
  const entries = texts.map((text) => JSON.parse(text)) as [StartEntry, ...Entry[]];
  const decisions = new Map(tickets.map(({ id, answer }) => [id, answer]));
  const hasHooks = program.executor.middlewares.length > 0;

  const calls = new Map<string, CaseCall>();
  const entered = new Map<string, Encoded>();
  const timedOut = timeoutsIn('', failure);
  const streamed: string[] = [];
  for (const entry of entries) {
    if ('error' in entry) timedOut.push(...timeoutsIn(entry.path, entry.error));
    if (entry.type === 'attempt-failed' && !entry.repeatable) streamed.push(entry.path);
    if (!('at' in entry) || entry.type === 'sleeping') continue;

    const call = calls.get(entry.path) ?? { at: entry.path, call: entry.moduleId };
    if (entry.path !== '') calls.set(entry.path, call);
    if (entry.type === 'asked') call.decision = decisionOf(decisions.get(entry.approvalId));
    else if (entry.type === 'entered') {
      entered.set(entry.path, entry.input);
      if (entry.input !== undefined) call.before = { input: entry.input };
    } else if (entry.type !== 'started') {
      const outcome = outcomeOf(entry);
      if (!entry.moduleId?.startsWith(AGENT_PREFIX)) Object.assign(call, outcome);
      else if (!entered.has(entry.path)) call.before = isRefusedByRule(entry) ? undefined : outcome;
      else if (hasHooks) call.after = outcome;
    }
  }
  return {
    format: FORMAT,
    agent: run.agentId,
    runId: run.id,
    chatId: run.chatId,
    identity: readParts(entries[0].identity, program),
    input: entered.get('') ?? (await inputOf(run, entries[0], program, store)),
    calls: [...calls.values()],
    timedOut,
    streamed,
  };
}

function outcomeOf(entry: OutcomeEntry): Outcome {
  if (entry.type === 'failed') return { error: fromStored(entry.error) };
  const output = entry.output ?? null;
  return entry.moduleId?.startsWith('model.') ? (replyOf(output) as Outcome) : { output };
}

/** A replay asks the ACL itself. */
function isRefusedByRule(entry: OutcomeEntry): boolean {
  return entry.type === 'failed' && entry.error.code === 'ACL_DENIED';
}

function timeoutsIn(at: string, error: StoredError | undefined): Timeout[] {
  return error?.code === 'MODULE_TIMEOUT' && isRecord(error.details)
    ? [{ at, of: String(error.details.moduleId) }]
    : [];
}

function decisionOf(text: string | undefined): Decision | 'expired' | undefined {
  const answer: ApprovalAnswer | undefined = text && JSON.parse(text);
  if (!answer) return undefined;
  if ('lapsed' in answer) return answer.lapsed === 'expired' ? 'expired' : undefined;
  return { approved: answer.approved, by: answer.by, comment: answer.comment };
}

async function inputOf(
  run: StoredRun,
  start: StartEntry,
  program: Program,
  store: RunStore,
): Promise<Encoded> {
  const { owner, chatId, turn } = run;
  if (chatId === undefined || turn === undefined) return start.input;
  const input = decode(start.input) as { messages: [{ id: string }] };
  const [own] = await store.turns({ owner, chatId }, { promptId: input.messages[0].id });
  if (own?.position !== turn) throw notRecordable(run.id, 'the messages before it have since been edited.');
  const { memory } = program.agent.header.written;
  const history = historyOf(await readTurns(store, { owner, chatId }, memory, turn));
  return written(withHistory(input, history, memory));
}

/** An identity's `attrs` often hold tokens and addresses, so those that no agent can read are left out. */
function readParts(identity: Encoded, { agents }: Program): Encoded {
  if (!isRecord(identity)) return undefined;
  const files = JSON.stringify(agents.map(({ document }) => document.value));
  const readsAll = /\bidentity(?:\.attrs)?(?!\w|\.\w)/.test(files);
  const { id, type, roles, attrs } = identity;
  const read = Object.entries(attrs ?? {}).filter(([name]) => readsAll || files.includes(`attrs.${name}`));
  return { id, type, roles, attrs: read.length > 0 ? Object.fromEntries(read) : undefined };
}
