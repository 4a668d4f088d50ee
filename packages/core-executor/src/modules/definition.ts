import { InvalidInputError } from '../errors/call-errors.ts';
import { type Contract, contractOf } from '../schema/compile.ts';
import { parseDuration } from '../text/duration.ts';
import { approvalOf, checkApproval } from './approval.ts';
import type { ApprovalPolicy, Halves, Module } from './module.ts';

/** A module, checked and in the one shape that a call reads. */
export interface Definition {
  readonly module: Module;
  readonly halves: Halves | undefined;
  readonly input: Contract;
  readonly output: Contract;
  readonly timeout: number | undefined;
  readonly approval: ApprovalPolicy | undefined;
  readonly longRunning: boolean;
}

const ANYTHING: object = {};
const definitions = new WeakMap<Module, Definition>();

export function definitionOf(module: Module, moduleId: string): Definition {
  return definitions.get(module) ?? define(module, moduleId);
}

function define(module: Module, moduleId: string): Definition {
  if (typeof module?.execute !== 'function') {
    throw new InvalidInputError(`The module \`${moduleId}\` has no execute function`);
  }
  checkApproval(module, moduleId);
  const definition: Definition = {
    module,
    halves: module.halves ?? undefined,
    input: contractOf(module.inputSchema ?? ANYTHING),
    output: contractOf(module.outputSchema ?? ANYTHING),
    timeout: readTimeout(module.timeout, `The timeout of \`${moduleId}\``),
    approval: approvalOf(module),
    longRunning: module.longRunning === true,
  };
  definitions.set(module, definition);
  return definition;
}

export function readTimeout(value: unknown, subject: string): number | undefined {
  if (value === undefined || value === null) return undefined;
  const timeout = parseDuration(value);
  if (timeout !== undefined) return timeout;
  throw new InvalidInputError(`${subject} must be 0 or more milliseconds, not ${String(value)}`);
}
