import type { Approval, Decision } from '../contract/durable.ts';
import type { Amount } from '../spending/budget.ts';
import type { Chunk } from '../stream/chunks.ts';
import type { Encoded } from '../values/codec.ts';
import type { StoredError } from '../values/stored-error.ts';

// What stands here is the stored format. Every later release has to read what this one writes.

/** Entry 0. */
export interface StartEntry {
  readonly type: 'start';
  readonly identity: Encoded;
  /** With `memory`, its `messages` holds the newest alone. */
  readonly input: Encoded;
  readonly traceId: string;
  /** A client follows the run, so the steps' states are part of its message. */
  readonly watched: boolean;
  /** It began under an ACL, so an app that has none may not continue it. */
  readonly guarded?: boolean;
}

interface At {
  readonly path: string;
  /** Epoch milliseconds. */
  readonly at: number;
}

interface CallAt extends At {
  readonly moduleId?: string | undefined;
}

interface Ended extends CallAt {
  readonly ms: number;
  /** For an agent: that of the latest model turn that had streamed by then. */
  readonly finishReason?: string | undefined;
}

export type OutcomeEntry = Ended &
  (
    | { readonly type: 'ok'; readonly output: Encoded }
    | { readonly type: 'failed'; readonly error: StoredError }
  );

export type Entry = (
  | StartEntry
  | OutcomeEntry
  /** An agent was admitted. It has an `input` only if a hook changed it. */
  | (CallAt & { readonly type: 'entered'; readonly input?: Encoded })
  /** An unsafe call is about to run. */
  | (CallAt & { readonly type: 'started'; readonly input: Encoded })
  /** It did not, after all. */
  | { readonly type: 'unstarted'; readonly path: string }
  | (CallAt & { readonly type: 'asked'; readonly approvalId: string; readonly input?: Encoded })
  | (At & { readonly type: 'sleeping'; readonly until: number })
  | {
      readonly type: 'attempt-failed';
      readonly path: string;
      readonly error: StoredError;
      readonly repeatable: boolean;
    }
  /** What a model call has reserved, or the difference to what it then cost. */
  | { readonly type: 'charged'; readonly path: string; readonly amount: Amount }
  | { readonly type: 'done'; readonly key: string }
  | { readonly type: 'shown' }
) & {
  /** What the client was sent since the entry before, with deltas merged. */
  readonly chunks?: readonly Chunk[];
};

export interface ApprovalTicket extends Approval {
  readonly kind: 'approval';
  readonly owner: string;
  readonly input?: Encoded;
  /** Of the step or the call that asks. Without it, the item around that is never dormant. */
  readonly path?: string;
}

export interface DoubtTicket {
  readonly kind: 'doubt';
  readonly path: string;
  readonly moduleId: string;
  readonly input: Encoded;
}

/** Its id is the value's placeholder. It is answered when the value has been revealed. */
export interface SealedTicket {
  readonly kind: 'sealed';
  /** The run or the thread in which it opens. */
  readonly scope: string;
  readonly owner: string;
  readonly revealable: boolean;
  /** In base64: the nonce, the value under AES-256-GCM, and the tag. */
  readonly encrypted: string;
}

export type TicketBody = ApprovalTicket | DoubtTicket | SealedTicket;

/** Nobody answered: time ran out, or the run no longer asks. */
type Lapse = { readonly lapsed: 'expired' | 'withdrawn' };
export type ApprovalAnswer = (Decision & { readonly owner: string }) | Lapse;
export type DoubtAnswer = { readonly retry: true } | Supplied | Lapse;
/** A result with sensitive fields is `encrypted` whole, since its run's vault cannot be written from outside. */
type Supplied = { readonly result: Encoded } | { readonly encrypted: string };

export type Outcome =
  | {
      readonly result: Encoded;
      /** The file says `return`. */
      readonly explicit: boolean;
      readonly streamed: boolean;
      /** The result may hold placeholders. */
      readonly sealed?: true | undefined;
      readonly finishReason?: string | undefined;
    }
  | { readonly error: StoredError; readonly traceId: string };

/** An agent and all that it can call, as their files stood when a run began. The first is the run's own. */
export type Definition = readonly { readonly id: string; readonly file: string; readonly text: string }[];

export const EXPIRED: string = JSON.stringify({ lapsed: 'expired' } satisfies Lapse);
export const WITHDRAWN: string = JSON.stringify({ lapsed: 'withdrawn' } satisfies Lapse);
