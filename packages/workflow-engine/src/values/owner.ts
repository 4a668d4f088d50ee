import { createIdentity, type Identity } from '@beddel/core-executor';
import { callerError } from '../contract/errors.ts';
import type { ChatKey } from '../contract/store.ts';

const MAX_ID_LENGTH = 256;

/** Whom a run belongs to. The type counts, so that no anonymous id can pass for a user's. */
export function ownerOf(identity: Identity | null | undefined): string {
  if (!identity) return '';
  const { type, id } = createIdentity(identity);
  return bounded(JSON.stringify([type, id]));
}

/** Text that a database can index, however long it is. */
export function bounded(text: string): string {
  return text.length <= MAX_ID_LENGTH ? text : digest(text);
}

export function digest(text: string): string {
  return process.getBuiltinModule('node:crypto').hash('sha256', text, 'base64url');
}

/** Whether a store can hold this as an id. */
export function isStorableId(id: unknown): id is string {
  return (
    typeof id === 'string' &&
    id !== '' &&
    id.length <= MAX_ID_LENGTH &&
    id.isWellFormed() &&
    !id.includes('\0')
  );
}

export function requireId(id: unknown, what: string): string {
  if (isStorableId(id)) return id;
  throw callerError('INVALID_INPUT', `${what} must be text of 1 to ${MAX_ID_LENGTH} characters.`);
}

export function chatKey(chatId: string, identity: Identity | null | undefined): ChatKey {
  return { owner: ownerOf(identity), chatId: requireId(chatId, "A chat's id") };
}

/** The inboxes that an open approval is listed in. */
export const INBOX = {
  all: 'all',
  role: (role: string): string => `role:${bounded(JSON.stringify(role))}`,
  owner: (owner: string): string => `owner:${owner}`,
  chat: ({ owner, chatId }: ChatKey): string => `chat:${owner}:${chatId}`,
} as const;
