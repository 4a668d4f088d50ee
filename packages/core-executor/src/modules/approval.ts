import { InvalidInputError } from '../errors/call-errors.ts';
import { refuseUnknownKeys } from '../known-keys.ts';
import { isRecord, isTextList } from '../records.ts';
import { parseDuration } from '../text/duration.ts';
import type { ApprovalPolicy, Module } from './module.ts';

const FIELDS: ReadonlyMap<string, [expects: string, accepts: (value: unknown) => boolean]> = new Map([
  ['when', ['a function', (value) => typeof value === 'function']],
  ['roles', ['a list of names', isTextList]],
  ['expires', ['a duration such as `24h`', (value) => parseDuration(value) !== undefined]],
  ['message', ['text', (value) => typeof value === 'string']],
]);

/** The module's policy, however it was written. An annotation asks for every call, so it overrides `when`. */
export function approvalOf({ approval, annotations }: Module): ApprovalPolicy | undefined {
  const always = annotations?.requires_approval || annotations?.requiresApproval;
  if (approval === true) return {};
  if (!approval) return always ? {} : undefined;
  const { when: _when, ...unconditional } = approval;
  return always ? unconditional : approval;
}

/** A misspelt `roles` would let callers approve their own calls. */
export function checkApproval({ approval }: Module, moduleId: string): void {
  if (!approval || approval === true) return;
  const subject = `The approval of \`${moduleId}\``;
  if (!isRecord(approval)) throw new InvalidInputError(`${subject} must be true or a policy`);
  refuseUnknownKeys(approval, [...FIELDS.keys()], subject);
  for (const [key, [expects, accepts]] of FIELDS) {
    if (approval[key] !== undefined && !accepts(approval[key]))
      throw new InvalidInputError(`${subject}: \`${key}\` must be ${expects}`);
  }
}
