import { type Awaitable, isThenable } from '../awaitable.ts';
import { SchemaValidationError } from '../errors/call-errors.ts';
import type { Contract } from '../schema/compile.ts';
import { isTooDeep } from '../schema/depth.ts';
import type { Validation } from '../schema/types.ts';
import type { Call } from './call.ts';

/** What a check gives: a promise if its schema is async. A value that does not fit is thrown. */
type Checking = PromiseLike<void> | undefined;

export function validateInput(contract: Contract, input: unknown, maxDepth: number): Awaitable<Validation> {
  return isTooDeep(input, maxDepth) ? tooDeep(maxDepth) : contract.validate(input);
}

function tooDeep(maxDepth: number): Validation {
  return { errors: [{ path: '', message: `is nested more than ${maxDepth} levels deep` }] };
}

export function checkInput(call: Call): Checking {
  const result = validateInput(call.definition.input, call.input, call.host.limits.maxInputDepth);
  return isThenable(result) ? keepLater(result, call, keepInput) : keepInput(result, call);
}

export function checkOutput(call: Call, output: unknown): Checking {
  call.output = output;
  call.noteSensitive(call.definition.output, output);
  const result = call.definition.output.validate(output);
  return isThenable(result) ? keepLater(result, call, keepOutput) : keepOutput(result, call);
}

/** Takes what a `before` hook has returned. */
export function reviseInput(replacement: unknown, call: Call): Checking {
  if (replacement === undefined || replacement === null) return;
  call.throwIfAborted();
  call.replaceInput(replacement);
  return checkInput(call);
}

/** Takes what an `after` hook has returned. */
export function reviseOutput(replacement: unknown, call: Call): Checking {
  if (replacement === undefined || replacement === null) return;
  call.throwIfAborted();
  return checkOutput(call, replacement);
}

/** `andThen` would do, but makes every call about 6% dearer. */
function keepLater(result: PromiseLike<Validation>, call: Call, keep: typeof keepInput): Checking {
  return result.then((settled) => keep(settled, call));
}

function keepInput(result: Validation, call: Call): undefined {
  if (result.errors) throw new SchemaValidationError(call.moduleId, 'input', result.errors);
  call.parsedInput = result.value;
  if (result.value !== call.input) call.noteSensitive(call.definition.input, result.value);
}

function keepOutput(result: Validation, call: Call): undefined {
  if (result.errors) throw new SchemaValidationError(call.moduleId, 'output', result.errors);
  call.parsedOutput = result.value;
  if (result.value !== call.output) call.noteSensitive(call.definition.output, result.value);
}
