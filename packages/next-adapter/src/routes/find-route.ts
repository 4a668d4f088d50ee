import { PublicError } from '@beddel/core-executor';
import { decideApproval, listApprovals } from './approvals.ts';
import {
  cancelOrDelete,
  cancelStream,
  deleteThread,
  listThreads,
  readThread,
  resumeOrRead,
  resumeStream,
} from './chats.ts';
import type { Route } from './route.ts';
import { runAgent } from './run-agent.ts';
import { cancelRun, readRun } from './runs.ts';
import { revealSealed } from './sealed.ts';

const ID = ':id';

type Entry = readonly [method: string, pattern: readonly string[], route: Route];

/** The first match wins, so that a chat may be named like one of the collections. */
const ROUTES: readonly Entry[] = [
  ['POST', [], runAgent],
  ['GET', ['threads', 'stream'], resumeOrRead],
  ['DELETE', ['threads', 'stream'], cancelOrDelete],
  ['GET', [ID, 'stream'], resumeStream],
  ['DELETE', [ID, 'stream'], cancelStream],
  ['GET', ['runs', ID], readRun],
  ['DELETE', ['runs', ID], cancelRun],
  ['GET', ['approvals'], listApprovals],
  ['POST', ['approvals', ID], decideApproval],
  ['GET', ['threads'], listThreads],
  ['GET', ['threads', ID], readThread],
  ['DELETE', ['threads', ID], deleteThread],
  ['POST', ['sealed', ID], revealSealed],
];

export function findRoute(method: string, path: readonly string[] | undefined): { route: Route; id: string } {
  const found = path && ROUTES.find((entry) => entry[0] === method && matches(entry[1], path));
  if (found) return { route: found[2], id: path[found[1].indexOf(ID)] ?? '' };
  const here = path ? ROUTES.filter(([, pattern]) => matches(pattern, path)) : [];
  if (here.length === 0) throw new PublicError('There is nothing at this path.', { code: 'ROUTE_NOT_FOUND' });
  const allow = [...new Set(here.map(([each]) => each))].join(', ');
  throw new PublicError(`This path takes ${allow} only.`, { code: 'METHOD_NOT_ALLOWED', details: { allow } });
}

function matches(pattern: readonly string[], path: readonly string[]): boolean {
  return (
    pattern.length === path.length && pattern.every((segment, at) => segment === ID || segment === path[at])
  );
}
