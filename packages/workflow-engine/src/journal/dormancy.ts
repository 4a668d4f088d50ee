import type { OpenApproval } from '../stream/approval-parts.ts';
import { type ItemPath, itemsAround } from '../values/item-path.ts';
import { notifiedNote } from './approval-desk.ts';
import type { Knowledge } from './knowledge.ts';
import type { PastCall, PastSummary } from './past.ts';
import { type DormantItem, type Summary, writeSummary } from './summary.ts';
import type { Waits } from './waits.ts';

interface Draft extends Summary {
  readonly past: { readonly calls: [string, PastCall][]; readonly done: string[] };
  readonly open: OpenApproval[];
  readonly dormant: Map<string, DormantItem[]>;
}

interface Waiting extends ItemPath {
  until: number;
  readonly draft: Draft;
}

/**
 * The summary of a paused run. Each item that waits, and that `mayRest` allows, is dormant in it: what concerns
 * that item alone goes into a summary of its own, which lies in that of the item around it.
 */
export function summarize(
  past: PastSummary,
  { waits, approvals, dormant }: Knowledge,
  mayRest: (item: ItemPath) => boolean,
): Summary {
  const run = newDraft();
  const waiting = waitingItems(waits, mayRest);
  const draftAt = (path = ''): Draft => {
    const item = waiting.size > 0 && itemsAround(path).findLast((each) => waiting.has(each.path));
    return item ? (waiting.get(item.path) as Waiting).draft : run;
  };

  const askedAt = new Map<string, string>();
  for (const [path, call] of past.calls) {
    draftAt(path).past.calls.push([path, call]);
    if (call.approvalId) askedAt.set(call.approvalId, path).set(notifiedNote(call.approvalId), path);
  }
  for (const note of past.done) draftAt(askedAt.get(note) ?? note).past.done.push(note);
  for (const approval of approvals.list()) draftAt(askedAt.get(approval.id)).open.push(approval);
  for (const [step, items] of dormant.steps) draftAt(step).dormant.set(step, [...items.values()]);

  const innermostFirst = [...waiting.values()].sort((a, b) => b.path.length - a.path.length);
  for (const { step, index, until, draft } of innermostFirst) {
    const around = draftAt(step).dormant;
    const items = around.get(step) ?? [];
    items.push({ index, until, asks: asksIn(draft), summary: writeSummary(draft) });
    around.set(step, items);
  }
  return run;
}

function newDraft(): Draft {
  return { past: { calls: [], done: [] }, open: [], dormant: new Map() };
}

/** By their paths. One that is in doubt is left out, and so is one that its answer would not find. */
function waitingItems(waits: Waits, mayRest: (item: ItemPath) => boolean): Map<string, Waiting> {
  const waiting = new Map<string, Waiting>();
  const restless = new Set<string>();
  for (const { path, ticketId, until = Number.POSITIVE_INFINITY } of waits.all()) {
    const body = ticketId === undefined ? undefined : waits.tickets.get(ticketId)?.body;
    for (const item of itemsAround(path).filter(mayRest)) {
      const known = waiting.get(item.path) ?? { ...item, until, draft: newDraft() };
      known.until = Math.min(known.until, until);
      waiting.set(item.path, known);
      if (body && (body.kind === 'doubt' || body.path === undefined)) restless.add(item.path);
    }
  }
  for (const path of restless) waiting.delete(path);
  return waiting;
}

function asksIn({ open, dormant }: Summary): number {
  const within = [...dormant.values()].flat().reduce((sum, { asks }) => sum + asks, 0);
  return within + open.filter(({ ofOwner }) => ofOwner).length;
}
