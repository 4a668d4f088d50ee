import { readJsonBody } from '../request/body.ts';
import { parseRunRequest } from '../request/run-request.ts';
import type { Exchange } from './route.ts';

/** Runs the agent that the body names, until it ends or has to wait. */
export async function runAgent(exchange: Exchange): Promise<Response> {
  const { app, request, identity, traceId, traced, onStore } = exchange;
  const { agentId, input, chat, chatId } = parseRunRequest(await readJsonBody(request, app.limits));
  return app.respond(agentId, input, {
    identity,
    traceId,
    chat,
    chatId,
    trace: traced,
    signal: request.signal,
    onStore,
  });
}
