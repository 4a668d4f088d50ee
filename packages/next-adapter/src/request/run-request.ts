import { invalidRequest } from './body.ts';

/** No control character and no half of a surrogate pair, so that it is safe in a log and as a database key. */
const CHAT_ID: RegExp = /^[^\p{Cc}\p{Cs}]{1,256}$/u;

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
  if (fields.trigger === undefined)
    return { agentId, input: fields, chat: false, chatId: chatNamedBy(fields) };

  // The chat client's own fields are not input, so an agent's schema may forbid all that it does not list.
  const { id, trigger: _trigger, messageId: _messageId, ...input } = fields;
  return { agentId, input, chat: true, chatId: id === undefined ? undefined : requireChatId(id, 'id') };
}

/** In a body that is no conversation, `id` is more likely an order's than a chat's. */
function chatNamedBy(fields: Record<string, unknown>): string | undefined {
  const name = fields.chatId === undefined && fields.messages !== undefined ? 'id' : 'chatId';
  const given = fields[name];
  if (given === undefined || given === null) return undefined;
  return requireChatId(Number.isSafeInteger(given) ? String(given) : given, name);
}

function requireChatId(id: unknown, name: string): string {
  if (typeof id === 'string' && CHAT_ID.test(id)) return id;
  throw invalidRequest(`The chat's \`${name}\` must be text of 1 to 256 printable characters.`);
}
