import { isThenable } from '../awaitable.ts';
import type { CallEndEvent, CallEvent, CallListener } from '../context/events.ts';
import { ACLDeniedError, ApprovalDeniedError, ApprovalRequiredError } from '../errors/call-errors.ts';
import { ModuleError, messageOf } from '../errors/module-error.ts';
import { Suspension } from '../errors/suspension.ts';
import type { Call } from './call.ts';

export function isObserved(call: Call): boolean {
  return call.host.listeners.length > 0 || call.context.trace.onEvent !== undefined;
}

export function reportStart(call: Call): void {
  const { context } = call;
  emit(call, {
    type: 'call.start',
    traceId: context.traceId,
    callId: call.id,
    parentId: context.caller?.frame?.id,
    path: call.options.path,
    moduleId: call.moduleId,
    callerId: context.callerId,
    time: call.host.deadlines.clock.timeOrigin + call.startedAt,
    input: call.redactedInput,
  });
}

export function reportSuccess(call: Call): void {
  const event = endOf(call, 'ok');
  event.output = call.definition.output.redact(call.parsedOutput, call.secrets);
  emit(call, event);
}

/** `error` is already blanked. */
export function reportFailure(call: Call, error: unknown): void {
  const event = endOf(call, outcomeOf(call, error));
  if (event.outcome !== 'waiting') {
    event.error = {
      code: ModuleError.isInstance(error) ? error.code : 'INTERNAL_ERROR',
      message: messageOf(error),
    };
  }
  if (event.outcome === 'denied' && ACLDeniedError.isInstance(error)) event.rule = error.details.rule;
  emit(call, event);
}

/** A denial that merely passes through a call is that call's error. */
function outcomeOf({ stage }: Call, error: unknown): CallEndEvent['outcome'] {
  if (Suspension.isInstance(error)) return 'waiting';
  if (stage === 'admission' && ACLDeniedError.isInstance(error)) return 'denied';
  const unapproved = ApprovalRequiredError.isInstance(error) || ApprovalDeniedError.isInstance(error);
  return stage === 'approval' && unapproved ? 'denied' : 'error';
}

function endOf(call: Call, outcome: CallEndEvent['outcome']): CallEndEvent {
  const { context } = call;
  const now = call.now();
  return {
    type: 'call.end',
    traceId: context.traceId,
    callId: call.id,
    parentId: context.caller?.frame?.id,
    path: call.options.path,
    moduleId: call.moduleId,
    callerId: context.callerId,
    time: call.host.deadlines.clock.timeOrigin + now,
    duration: now - call.startedAt,
    outcome,
  };
}

function emit(call: Call, event: CallEvent): void {
  const { onEvent } = call.context.trace;
  for (const listener of call.host.listeners) tell(call, listener, event);
  if (onEvent !== undefined) tell(call, onEvent, event);
}

function tell(call: Call, listener: CallListener, event: CallEvent): void {
  try {
    const result: unknown = listener(event);
    if (isThenable(result))
      result.then(undefined, (error) => call.logError('An event listener failed', error));
  } catch (error) {
    call.logError('An event listener failed', error);
  }
}
