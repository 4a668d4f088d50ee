import { invalidRequest } from './body.ts';

const MAX_CHAT_ID_LENGTH = 256;

export interface RunRequest {
  readonly agentId: string;
  readonly input: Record<string, unknown>;
  /** Whether a chat client sent it. */
  readonly chat: boolean;
  readonly chatId: string | undefined;
}

/** Parts a body into the agent's input and the fields that say how to run it. */
export function parseRunRequest(body: Record<string, unknown>): RunRequest {
  const { agentId, ...fields } = body;
  if (typeof agentId !== 'string' || agentId === '') {
    throw invalidRequest('The body needs an `agentId`: the name of an agent, as text.');
  }
  if (fields.trigger === undefined) return { agentId, input: fields, chat: false, chatId: undefined };

  // The chat client's own fields are not input, so an agent's schema may forbid all that it does not list.
  const { id, trigger: _trigger, messageId: _messageId, ...input } = fields;
  if (id !== undefined && (typeof id !== 'string' || id === '' || id.length > MAX_CHAT_ID_LENGTH)) {
    throw invalidRequest(`The chat's \`id\` must be text of 1 to ${MAX_CHAT_ID_LENGTH} characters.`);
  }
  return { agentId, input, chat: true, chatId: id };
}
