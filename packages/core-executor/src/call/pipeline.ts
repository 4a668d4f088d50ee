import { type Awaitable, andThen, isThenable } from '../awaitable.ts';
import {
  ACLDeniedError,
  ApprovalRequiredError,
  type DecidingRule,
  ModuleNotFoundError,
} from '../errors/call-errors.ts';
import { withoutStack } from '../errors/without-stack.ts';
import type { Call } from './call.ts';
import { checkGuards } from './guards.ts';
import { checkInput, checkOutput, reviseInput, reviseOutput } from './values.ts';

// A call that succeeds passes these steps:
//   admit → runBeforeHooks → seekApproval → execute → acceptOutput → runAfterHooks
// Each hands it to the next at once, unless it has met a promise. Then the call pauses, and that next step
// gets what the promise gives.

type Fields = Record<string, unknown>;

/** Guards, look-up, access and input, in that order. No hook hears of a call that fails here. A memo may have the parsed input. */
export function admit(call: Call): void {
  const { moduleId, context, host } = call;
  call.startClock();
  if (context.depth > 1) checkGuards(moduleId, context, host.limits);
  if (!call.found) throw new ModuleNotFoundError(moduleId);
  const decision = host.acl?.decide(context.callerId, moduleId, context);
  if (decision?.allowed === false) throw denial(call, decision.rule);
  const checking = call.parsedInput === undefined ? checkInput(call) : undefined;
  if (checking) call.pause(checking, runBeforeHooks);
  else runBeforeHooks(call);
}

function denial({ context, moduleId }: Call, rule: DecidingRule): ACLDeniedError {
  return withoutStack(() => new ACLDeniedError(context.callerId, moduleId, rule));
}

function runBeforeHooks(call: Call): void {
  const { middlewares } = call.host;
  if (call.options.resumed) call.entered = middlewares.length;
  call.stage = 'before';
  while (call.entered < middlewares.length) {
    const answer = middlewares[call.entered++]?.before?.(call.moduleId, call.input as Fields, call.context);
    if (answer === undefined) continue;
    const revising = andThen(answer, call, reviseInput);
    if (revising) {
      call.pause(revising, runBeforeHooks);
      return;
    }
  }
  seekApproval(call);
}

function seekApproval(call: Call): void {
  call.stage = 'approval';
  const asking = call.definition.approval || call.options.gate ? approve(call) : undefined;
  if (isThenable(asking)) call.pause(asking, execute);
  else execute(call);
}

function approve(call: Call): unknown {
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

function execute(call: Call): void {
  call.stage = 'module';
  call.throwIfAborted();
  const { module, halves } = call.definition;
  const split = halves !== undefined && halves.of === module.execute;
  const output = split
    ? halves.run.call(module, call.parsedInput, call.context)
    : module.execute(call.parsedInput, call.context, call.options.argument);
  if (isThenable(output)) call.pause(output, split ? shapeOutput : acceptOutput);
  else if (split) shapeOutput(call, output);
  else acceptOutput(call, output);
}

function shapeOutput(call: Call, value: unknown): void {
  acceptOutput(call, call.definition.halves?.toOutput(value));
}

/** No timer can interrupt synchronous code, so the clock is read once the module has returned. */
function acceptOutput(call: Call, output: unknown): void {
  call.throwIfAborted(call.now());
  const checking = checkOutput(call, output);
  if (checking) call.pause(checking, runAfterHooks);
  else runAfterHooks(call);
}

function runAfterHooks(call: Call): void {
  const { middlewares } = call.host;
  while (call.exited < middlewares.length) {
    const middleware = middlewares[middlewares.length - ++call.exited];
    const answer = middleware?.after?.(
      call.moduleId,
      call.input as Fields,
      call.output as Fields,
      call.context,
    );
    if (answer === undefined) continue;
    const revising = andThen(answer, call, reviseOutput);
    if (revising) {
      call.pause(revising, runAfterHooks);
      return;
    }
  }
  call.succeed();
}
