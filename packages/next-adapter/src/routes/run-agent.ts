import { readJsonBody } from '../request/body.ts';
import { parseRunRequest } from '../request/run-request.ts';
import type { Exchange } from './route.ts';

/** `POST`: runs the agent that the body names, until it ends or the caller leaves. */
export async function runAgent({ app, request, identity, traceId, traced }: Exchange): Promise<Response> {
  const { agentId, input, chat, chatId } = parseRunRequest(await readJsonBody(request, app.limits));
  return app.respond(agentId, input, {
    identity,
    traceId,
    chat,
    chatId,
    trace: traced,
    signal: request.signal,
  });
}
