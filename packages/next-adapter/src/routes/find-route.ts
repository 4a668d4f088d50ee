import { PublicError } from '@beddel/core-executor';
import { METHODS } from '../methods.ts';
import type { Route } from './route.ts';
import { runAgent } from './run-agent.ts';

export function findRoute(request: Request): Route {
  if (request.method === 'POST') return runAgent;
  throw new PublicError(`This route takes ${METHODS} only.`, { code: 'METHOD_NOT_ALLOWED' });
}
