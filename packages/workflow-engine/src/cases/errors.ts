import type { ModuleError } from '@beddel/core-executor';
import { isRecord } from '@beddel/core-executor/internal';
import { decodeError, encodeError, type StoredError } from '../values/stored-error.ts';
import type { CaseError } from './case.ts';

/** The details that steps, and a replay, decide by. */
const DECISIVE: readonly string[] = [
  'moduleId',
  'phase',
  'errors',
  'targetId',
  'streamed',
  'by',
  'comment',
  'agentId',
  'measure',
  'limit',
];

/** A place in an agent's file, which moves whenever a line is added above it. */
const PLACE = / \([^()\n]*\.ya?ml:\d+:\d+\)$/i;

export function fromStored({ code, message, expose, details }: StoredError): CaseError {
  const kept = Object.entries(isRecord(details) ? details : {}).filter(([key]) => DECISIVE.includes(key));
  return {
    code,
    message: expose ? message.replace(PLACE, '') : undefined,
    details: kept.length > 0 ? Object.fromEntries(kept) : undefined,
  };
}

export function caseError(error: unknown): CaseError {
  return fromStored(encodeError(error));
}

/** How a replay failed. It knows nothing but the case and the agents' files, so any message of its own may be shown. */
export function finalError(error: unknown): CaseError {
  const { code, message } = encodeError(error);
  return { code, message: message.replace(PLACE, '') || undefined };
}

export function thrown({ code, message, details }: CaseError): ModuleError {
  return decodeError({ code, message: message ?? '', expose: message !== undefined, details });
}
