import type { Path } from '@beddel/yaml-source';
import type { Callee } from '../contract/frame.ts';
import type { Block, BlockKind, CheckedStep, StepType, Value } from '../contract/step-type.ts';
import type { Shape } from '../shapes/shape.ts';
import type { AgentEntry } from './catalog.ts';
import type { Condition } from './condition.ts';
import type { OutlineStep } from './outline.ts';

/** A call that a step makes, or lets a model make. */
export interface CallSite {
  readonly callee: Callee;
  readonly agent: AgentEntry | undefined;
  readonly path: Path;
  readonly asTool: boolean;
  /** Whether every run of the agent that gets this far makes it. */
  readonly sure: boolean;
}

/** A step with all its names looked up and its values compiled: what the plan is made from. */
export interface StepNode {
  readonly id: string;
  readonly outline: OutlineStep;
  readonly result: Shape;
  /** Absent if the file names a type that does not exist. */
  readonly body: { readonly type: StepType; readonly checked: CheckedStep } | undefined;
  readonly condition: Condition | undefined;
  readonly assertion: { readonly that: Condition; readonly message: Value } | undefined;
  readonly retry: { readonly attempts: number; readonly backoff: number } | undefined;
  readonly timeout: number | undefined;
  readonly continues: boolean;
  readonly calls: readonly CallSite[];
  readonly blocks: readonly BlockNode[];
  line(): number;
}

export interface BlockNode extends Block {
  readonly kind: BlockKind | 'workflow';
  readonly path: Path;
  readonly steps: readonly StepNode[];
}

/** The calls of these steps and of those nested in them. */
export function callsIn(
  steps: readonly Pick<StepNode, 'calls' | 'blocks'>[],
  found: CallSite[] = [],
): CallSite[] {
  for (const step of steps) {
    found.push(...step.calls);
    for (const block of step.blocks) callsIn(block.steps, found);
  }
  return found;
}

/** The id of a call among these that must not be repeated. Whether a model calls a tool is known only at run time. */
export function unsafeCallAmong(calls: readonly CallSite[]): string | undefined {
  for (const { callee, agent, asTool } of calls) {
    const unsafe = callee.effect === 'unsafe' ? callee.id : agent?.unsafeCall;
    if (unsafe !== undefined && !asTool) return unsafe;
  }
  return undefined;
}
