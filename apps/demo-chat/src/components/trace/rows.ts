import type { RunEvent } from 'beddel/client';
import { type Outcome, outcomeOfError } from '../outcome.ts';

/** A step or a call. A step that is one call, such as a `module` step, shares its row with it. */
export interface Row {
  readonly path: string;
  readonly parent: Row | undefined;
  readonly depth: number;
  readonly name: string;
  /** The module that a step calls, or else its type. */
  detail?: string;
  /** Of its step. */
  readonly place: { readonly agentId: string; readonly line: number };
  outcome: Outcome;
  /** Milliseconds of running time: a wait for a person does not count. */
  readonly start: number;
  end: number;
  /** With those of the rows under it. */
  tokens: number;
  input?: unknown;
  output?: unknown;
  error?: string;
  /** The ACL rule that denied it. */
  rule?: string;
}

type Start = Extract<RunEvent, { type: 'step.start' | 'call.start' }>;
type End = Extract<RunEvent, { type: 'step.end' | 'call.end' }>;

/** A run's tree, from top to bottom. */
export function rowsOf(events: readonly RunEvent[]): Row[] {
  const byPath = new Map<string, Row>();
  // A run starts again after each wait, and passes through the steps that it had finished.
  const finished = new Set<Row>();
  let now = 0;

  for (const [index, event] of events.entries()) {
    if (event.type === 'run.start') {
      for (const row of byPath.values()) if (!['running', 'waiting'].includes(row.outcome)) finished.add(row);
      continue;
    }
    now += event.time - (events[index - 1] ?? event).time;
    if (!('path' in event) || event.path === undefined) continue;

    const starts = event.type === 'step.start' || event.type === 'call.start';
    if (starts && !byPath.has(event.path)) byPath.set(event.path, newRow(event, event.path, now, byPath));
    const row = byPath.get(event.path);
    if (!row || finished.has(row)) continue;

    if (starts) start(row, event);
    if (event.type === 'step.end' || event.type === 'call.end') end(row, event);
    for (let each: Row | undefined = row; each; each = each.parent) {
      each.end = now;
      each.tokens += tokensOf(event);
    }
  }

  const rows = [...byPath.values()];
  const under = (parent?: Row): Row[] =>
    rows.filter((row) => row.parent === parent).flatMap((row) => [row, ...under(row)]);
  return under();
}

/** A path is its parent's, then `/` and a step's id, or `:` and one of a step's calls. */
function newRow(event: Start, path: string, now: number, byPath: ReadonlyMap<string, Row>): Row {
  const parentPath = path.slice(0, Math.max(0, path.lastIndexOf('/'), path.lastIndexOf(':')));
  const parent = path === '' ? undefined : (byPath.get(parentPath) ?? byPath.get(''));
  const own =
    event.type === 'step.start'
      ? { name: event.stepId, detail: event.stepType, place: event }
      : {
          name: event.moduleId,
          place: parent?.place ?? { agentId: event.moduleId.replace('agent.', ''), line: 1 },
        };
  return {
    ...own,
    path,
    parent,
    depth: parent ? parent.depth + 1 : 0,
    outcome: 'running',
    start: now,
    end: now,
    tokens: 0,
  };
}

function start(row: Row, event: Start): void {
  row.outcome = 'running';
  if (event.type === 'step.start') return;
  row.input = event.input;
  if (row.detail) row.detail = event.moduleId;
}

function end(row: Row, event: End): void {
  const code = event.type === 'step.end' ? event.code : event.error?.code;
  if (event.outcome === 'error' || event.outcome === 'denied') row.outcome = outcomeOfError(code);
  else row.outcome = event.outcome === 'ok' ? 'done' : event.outcome;
  row.error ??= event.type === 'step.end' ? code : event.error?.message;
  if (event.type === 'step.end') return;

  row.output = event.output;
  if (event.rule) row.rule = `Rule: ${event.rule.description ?? 'what no rule allows is denied.'}`;
}

/** A model's turn is a call like any other, whose output says what it used. */
function tokensOf(event: RunEvent): number {
  if (event.type !== 'call.end' || !event.moduleId.startsWith('model.')) return 0;
  return (event.output as { usage?: { totalTokens?: number } } | undefined)?.usage?.totalTokens ?? 0;
}
