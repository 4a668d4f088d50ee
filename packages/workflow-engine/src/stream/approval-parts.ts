import type { Approval } from '../contract/durable.ts';
import type { Failure } from '../contract/events.ts';
import { APPROVAL_PREFIX, type BeddelDataParts, type Chunk, type ChunkSink } from './chunks.ts';
import { failureText } from './ending.ts';

type Answered = Exclude<BeddelDataParts['approval']['state'], 'waiting'>;

const LAPSES = {
  expired: 'Nobody approved it in time. (APPROVAL_DENIED)',
  withdrawn: 'The run no longer asks. (APPROVAL_DENIED)',
} as const;

/** Whether a part's error says that nobody answered. Any other comes from a call that was approved. */
export function isLapse(errorText: string): boolean {
  return errorText === LAPSES.expired || errorText === LAPSES.withdrawn;
}

export interface OpenApproval {
  readonly id: string;
  readonly ofOwner: boolean;
}

/** The approvals that a message shows as open. */
export class OpenApprovals {
  readonly ids: Set<string> = new Set();
  /** Those of them that the run's owner decides. */
  readonly owners: Set<string> = new Set();
  readonly #unread: { readonly asks: number };

  /** `unread` counts the owner's approvals that are open and not listed here. */
  constructor(unread: { readonly asks: number }) {
    this.#unread = unread;
  }

  get asksOwner(): boolean {
    return this.owners.size + this.#unread.asks > 0;
  }

  list(): OpenApproval[] {
    return [...this.ids].map((id) => ({ id, ofOwner: this.owners.has(id) }));
  }

  restore(approvals: readonly OpenApproval[]): void {
    for (const { id, ofOwner } of approvals) {
      this.ids.add(id);
      if (ofOwner) this.owners.add(id);
    }
  }

  note(chunk: Chunk): void {
    if (chunk.type === 'tool-approval-request') {
      this.ids.add(chunk.approvalId);
      this.owners.add(chunk.approvalId);
    } else if (chunk.type === 'data-approval' && chunk.data.state === 'waiting') this.ids.add(chunk.id);
    else {
      const settled = chunk.type === 'data-approval' ? chunk.id : (settledApproval(chunk) ?? '');
      this.ids.delete(settled);
      this.owners.delete(settled);
    }
  }
}

/**
 * Shows approvals in a run's message. The owner's is a tool part of our own, which the stock client can
 * answer. Someone else's is a data part.
 */
export class ApprovalParts {
  readonly #open: OpenApprovals;
  readonly #sink: ChunkSink;
  readonly #explain: (error: unknown) => Failure;

  constructor(sink: ChunkSink, open: OpenApprovals, explain: (error: unknown) => Failure) {
    this.#sink = sink;
    this.#open = open;
    this.#explain = explain;
  }

  get open(): ReadonlySet<string> {
    return this.#open.ids;
  }

  announce(id: string): void {
    this.#send({ type: 'data-approval', id, data: { state: 'waiting' } });
  }

  /** Asks the owner, once every branch has paused. */
  request(approvals: readonly Approval[]): void {
    const unasked = approvals.filter(({ id }) => !this.open.has(id));
    // The client answers by itself only if its last step holds nothing but settled or answered parts.
    if (unasked.length > 0 && !this.#open.asksOwner) this.#send({ type: 'start-step' });
    for (const { id, moduleId, input, message } of unasked) {
      const toolCallId = APPROVAL_PREFIX + id;
      const shown =
        moduleId === undefined ? { toolName: 'approval', input: { message } } : { toolName: moduleId, input };
      this.#send({ type: 'tool-input-available', toolCallId, ...shown, title: message, dynamic: true });
      this.#send({ type: 'tool-approval-request', approvalId: id, toolCallId });
    }
  }

  /** `failure` is how an approved call failed. What it returned stays on the server, like any step's result. */
  settle(id: string, state: Answered, failure: { readonly error: unknown } | undefined): void {
    const toolCallId = APPROVAL_PREFIX + id;
    if (!this.open.has(id)) return;
    if (!this.#open.owners.has(id)) this.#send({ type: 'data-approval', id, data: { state } });
    else if (state === 'refused') this.#send({ type: 'tool-output-denied', toolCallId });
    else if (state !== 'approved')
      this.#send({ type: 'tool-output-error', toolCallId, errorText: LAPSES[state] });
    else if (failure)
      this.#send({
        type: 'tool-output-error',
        toolCallId,
        errorText: failureText(this.#explain(failure.error)),
      });
    else this.#send({ type: 'tool-output-available', toolCallId, output: { approved: true } });
  }

  #send(chunk: Chunk): void {
    this.#open.note(chunk);
    this.#sink.send(chunk);
  }
}

/** The id of the owner's approval whose part this chunk settles. */
function settledApproval(chunk: Chunk): string | undefined {
  const settles =
    'toolCallId' in chunk &&
    chunk.type.startsWith('tool-output-') &&
    chunk.toolCallId.startsWith(APPROVAL_PREFIX);
  return settles ? chunk.toolCallId.slice(APPROVAL_PREFIX.length) : undefined;
}

/**
 * For a client that builds the message afresh: it must not be asked what is decided, and it can show a
 * part as denied only if it was asked.
 */
export function forReplay(
  isDecided: (approvalId: string) => boolean,
  send: (chunk: Chunk) => void,
): (chunk: Chunk) => void {
  return (chunk) => {
    if (chunk.type === 'tool-approval-request' && isDecided(chunk.approvalId)) return;
    if (chunk.type !== 'tool-output-denied') return send(chunk);
    send({
      type: 'tool-output-error',
      toolCallId: chunk.toolCallId,
      errorText: 'It was refused. (APPROVAL_DENIED)',
    });
  };
}

/** For a client that has answered these approvals: their parts are settled before anything else comes. */
export function settlingFirst(
  answered: readonly string[],
  send: (chunk: Chunk) => void,
): { send(chunk: Chunk): void; end(): void } {
  const unsettled = new Set(answered);
  const held: Chunk[] = [];
  const release = (): void => {
    for (const chunk of held.splice(0)) send(chunk);
  };
  return {
    send(chunk: Chunk): void {
      if (unsettled.delete(settledApproval(chunk) ?? '')) send(chunk);
      else held.push(chunk);
      if (unsettled.size === 0) release();
    },
    // A part that stayed as answered would make the client post it again, for ever.
    end(): void {
      const errorText = 'The answer is stored, and the run has yet to act on it.';
      for (const id of unsettled)
        send({ type: 'tool-output-error', toolCallId: APPROVAL_PREFIX + id, errorText });
      release();
    },
  };
}
