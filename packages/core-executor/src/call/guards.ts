import type { Context } from '../context/context.ts';
import {
  CallDepthExceededError,
  CallFrequencyExceededError,
  CircularCallError,
} from '../errors/call-errors.ts';
import type { Limits } from './limits.ts';

/** Stops runaway recursion. Only a call's ancestors count, never its siblings. */
export function checkGuards(moduleId: string, context: Context, limits: Limits): void {
  if (context.depth > limits.maxCallDepth) {
    throw new CallDepthExceededError(context.depth, limits.maxCallDepth, context.callChain);
  }
  let count = 1;
  for (let ancestor = context.caller; ancestor !== undefined; ancestor = ancestor.caller) {
    if (ancestor.moduleId === moduleId) count++;
  }
  // A module that calls itself directly is recursing, which the next guard bounds.
  if (count > 1 && context.callerId !== moduleId) throw new CircularCallError(moduleId, context.callChain);
  if (count > limits.maxModuleRepeat) {
    throw new CallFrequencyExceededError(moduleId, count, limits.maxModuleRepeat, context.callChain);
  }
}
