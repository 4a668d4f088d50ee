import type { UIMessage } from 'ai';
import type { BeddelDataParts } from 'beddel/client';
import type { Role } from '../../roles.ts';
import { BASE, request } from '../api.ts';
import { readFailure } from '../failure.ts';

/** A reply's id is also its run's. */
export type DeskMessage = UIMessage<unknown, BeddelDataParts>;

/** A chat that has not begun is empty. */
export async function readThread(role: Role, chatId: string): Promise<DeskMessage[]> {
  try {
    return (await request<{ messages: DeskMessage[] }>(role, 'GET', `${BASE}/threads/${chatId}`)).messages;
  } catch (error) {
    if (readFailure((error as Error).message).code === 'THREAD_NOT_FOUND') return [];
    throw error;
  }
}

/** The ids of the approvals that a reply waits for: its owner's are tool parts, and a manager's data parts. */
export function openApprovals({ parts }: DeskMessage): string[] {
  return parts.flatMap((part) => {
    if (part.type === 'dynamic-tool' && part.state === 'approval-requested') return part.approval.id;
    return (part.type === 'data-approval' && part.data.state === 'waiting' && part.id) || [];
  });
}

/** A thread keeps no errors, but it does keep the steps' states. A step's id here is its path. */
export function endedEarly({ parts }: DeskMessage): boolean {
  return parts.some(
    (part) => part.type === 'data-step' && part.data.state === 'failed' && !part.id?.includes('/'),
  );
}
