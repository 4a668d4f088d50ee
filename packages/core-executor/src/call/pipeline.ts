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
    ...middlewares.flatMap(before),
    approve,
    execute,
    acceptOutput,
    ...middlewares.flatMap(after).reverse(),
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

function before(middleware: Middleware, index: number): Step | [] {
  if (middleware.before === undefined) return [];
  return (call) => {
    if (call.options.resumed) return;
    call.stage = 'before';
    call.entered = index + 1;
    return andThen(middleware.before?.(call.moduleId, call.input as Fields, call.context), call, reviseInput);
  };
}

function reviseInput(replacement: unknown, call: Call): Awaitable<void> {
  if (replacement === undefined || replacement === null) return;
  call.throwIfAborted();
  call.setInput(replacement);
  return checkInput(call);
}

function approve(call: Call): unknown {
  call.stage = 'approval';
  call.entered = call.host.middlewares.length;
  const { approval } = call.definition;
  const needed = approval?.when ? approval.when(call.parsedInput, call.context) : approval !== undefined;
  return andThen(needed, call, passGate);
}

/** Fails closed: only a plain `false` from the policy spares the call an approval. */
function passGate(needed: unknown, call: Call): Awaitable<void> {
  const approval = needed === false ? undefined : call.definition.approval;
  if (call.options.gate) {
    call.throwIfAborted();
    return call.options.gate(call.input, approval, call.context);
  }
  if (approval !== undefined) throw new ApprovalRequiredError(call.moduleId);
}

function execute(call: Call): unknown {
  call.stage = 'module';
  call.throwIfAborted();
  return call.definition.module.execute(call.parsedInput, call.context, call.options.argument);
}

/** No timer can interrupt synchronous code, so the clock is read once the module has returned. */
function acceptOutput(call: Call, output: unknown): Awaitable<void> {
  call.throwIfAborted(call.now());
  return checkOutput(call, output);
}

function after(middleware: Middleware): Step | [] {
  if (middleware.after === undefined) return [];
  return (call) => {
    const { moduleId, input, output, context } = call;
    return andThen(
      middleware.after?.(moduleId, input as Fields, output as Fields, context),
      call,
      reviseOutput,
    );
  };
}

function reviseOutput(replacement: unknown, call: Call): Awaitable<void> {
  if (replacement === undefined || replacement === null) return;
  call.throwIfAborted();
  return checkOutput(call, replacement);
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
  if (result.value !== call.output) call.noteSensitive(call.definition.output, result.value);
}
