import type { DecidingRule } from '../errors/call-errors.ts';

interface CallEventBase {
  traceId: string;
  /** Unique in the process. */
  callId: string;
  /** The `callId` of the call that made this one. */
  parentId: string | undefined;
  path: string | undefined;
  moduleId: string;
  callerId: string | null;
  /** Milliseconds since the epoch, with fractions. */
  time: number;
}

export interface CallStartEvent extends CallEventBase {
  type: 'call.start';
  input: unknown;
}

export interface CallEndEvent extends CallEventBase {
  type: 'call.end';
  duration: number;
  /** `denied` is this call's own refusal, by the ACL or for want of approval. */
  outcome: 'ok' | 'error' | 'denied' | 'waiting';
  output?: unknown;
  error?: { code: string; message: string };
  /** The rule that denied the call. */
  rule?: DecidingRule;
}

/** Plain JSON-safe data, already redacted. */
export type CallEvent = CallStartEvent | CallEndEvent;

/** What it throws or rejects with is logged, and harms no call. */
export type CallListener = (event: CallEvent) => void;
