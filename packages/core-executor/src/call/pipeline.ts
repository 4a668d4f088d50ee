import { type Awaitable, andThen } from '../awaitable.ts';
import {
  ACLDeniedError,
  ApprovalRequiredError,
  ModuleNotFoundError,
  SchemaValidationError,
  type ValidationIssue,
} from '../errors/call-errors.ts';
import type { Contract } from '../schema/compile.ts';
import { isTooDeep } from '../schema/depth.ts';
import type { Validation } from '../schema/types.ts';
import type { Call } from './call.ts';
import { checkGuards } from './guards.ts';
import type { Middleware } from './middleware.ts';

/** One move of a call. It gets what the step before returned, awaited only if that was a promise. */
export type Step = (call: Call, previous: unknown) => unknown;

type Fields = Record<string, unknown>;

/** The whole life of a call that succeeds. */
export function planSteps(middlewares: readonly Middleware[]): Step[] {
  return [
    admit,
    ...middlewares.flatMap((middleware, index) =>
      middleware.before ? [before(middleware, index), reviseInput] : [],
    ),
    askPolicy,
    passGate,
    execute,
    acceptOutput,
    ...middlewares
      .toReversed()
      .flatMap((middleware) => (middleware.after ? [after(middleware), reviseOutput] : [])),
  ];
}

/** Guards, look-up, access and input, in that order. No hook hears of a call that fails here. */
function admit(call: Call): Awaitable<void> {
  const { moduleId, context, host } = call;
  call.startClock();
  checkGuards(moduleId, context, host.limits);
  if (!call.found) throw new ModuleNotFoundError(moduleId);
  const decision = host.acl?.decide(context.callerId, moduleId, context);
  if (decision?.allowed === false) throw new ACLDeniedError(context.callerId, moduleId, decision.rule);
  return checkInput(call);
}

function before(middleware: Middleware, index: number): Step {
  return (call) => {
    if (call.options.resumed) return undefined;
    call.stage = 'before';
    call.entered = index + 1;
    return middleware.before?.(call.moduleId, call.input as Fields, call.context);
  };
}

function reviseInput(call: Call, replacement: unknown): Awaitable<void> {
  if (replacement === undefined || replacement === null) return;
  call.setInput(replacement);
  return checkInput(call);
}

function askPolicy(call: Call): Awaitable<boolean> {
  call.stage = 'approval';
  call.entered = call.host.middlewares.length;
  const { approval } = call.definition;
  if (approval === undefined) return false;
  return approval.when === undefined || approval.when(call.parsedInput, call.context);
}

/** Fails closed: only a plain `false` from the policy spares the call an approval. */
function passGate(call: Call, needed: unknown): Awaitable<void> {
  const approval = needed === false ? undefined : call.definition.approval;
  if (call.options.gate) return call.options.gate(call.input, approval, call.context);
  if (approval !== undefined) throw new ApprovalRequiredError(call.moduleId);
}

function execute(call: Call): unknown {
  call.stage = 'module';
  call.throwIfAborted();
  return call.definition.module.execute(call.parsedInput, call.context, call.options.argument);
}

/** No timer can interrupt synchronous code, so the clock is read once the module has returned. */
function acceptOutput(call: Call, output: unknown): Awaitable<void> {
  call.throwIfAborted(performance.now());
  return checkOutput(call, output);
}

function after(middleware: Middleware): Step {
  return (call) =>
    middleware.after?.(call.moduleId, call.input as Fields, call.output as Fields, call.context);
}

function reviseOutput(call: Call, replacement: unknown): Awaitable<void> {
  if (replacement !== undefined && replacement !== null) return checkOutput(call, replacement);
}

export function validateInput(contract: Contract, input: unknown, maxDepth: number): Awaitable<Validation> {
  if (!isTooDeep(input, maxDepth)) return contract.validate(input);
  const issue: ValidationIssue = { path: '', message: `is nested more than ${maxDepth} levels deep` };
  return { errors: [issue] };
}

function checkInput(call: Call): Awaitable<void> {
  const result = validateInput(call.definition.input, call.input, call.host.limits.maxInputDepth);
  return andThen(result, call, keepInput);
}

function keepInput(result: Validation, call: Call): void {
  if (result.errors) throw new SchemaValidationError(call.moduleId, 'input', result.errors);
  call.parsedInput = result.value;
  if (result.value !== call.input) call.noteSensitive(call.definition.input, result.value);
}

export function checkOutput(call: Call, output: unknown): Awaitable<void> {
  call.output = output;
  call.noteSensitive(call.definition.output, output);
  return andThen(call.definition.output.validate(output), call, keepOutput);
}

function keepOutput(result: Validation, call: Call): void {
  if (result.errors) throw new SchemaValidationError(call.moduleId, 'output', result.errors);
  call.parsedOutput = result.value;
}
