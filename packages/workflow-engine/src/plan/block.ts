import type { BlockNode, StepNode } from '../check/checked.ts';
import type { Frame } from '../contract/frame.ts';
import type { BlockRunner } from '../contract/step-type.ts';
import type { StepFrame } from '../run/step-frame.ts';
import { isObserved, observe } from './observe.ts';
import { NoResult, type Work, withPolicies } from './policies.ts';

interface PlannedStep {
  readonly node: StepNode;
  /** The step's part of a path. */
  readonly key: string;
  readonly work: Work;
}

/** The characters that give a path its structure. */
const PATH_SYNTAX = /[%/[\]#:]/g;

/** Turns checked steps into closures. This is the interpreter: every step of every run passes through `run`. */
export function planBlock(block: BlockNode, agentId: string): BlockRunner {
  const steps = block.steps.map((node) => planStep(node, agentId));
  const firstSlot = block.steps[0]?.outline.slot ?? 0;
  const endSlot = block.steps.at(-1)?.outline.end ?? 0;

  /** Stays synchronous until a step gives a promise. Only such a step gives anything the chance to abort the run. */
  function run(outer: StepFrame, from: number, to: number, before: unknown): unknown {
    const { slots, context } = outer.values;
    const observed = isObserved(outer);
    let last = before;
    if (from < to) context.throwIfAborted();
    for (let index = from; index < to; index++) {
      const { node, key, work } = steps[index] as PlannedStep;
      const frame = outer.enterStep(key);
      const result = observed ? observe(node, agentId, work, frame) : work(frame);
      if (result instanceof Promise)
        return result.then((settled) => run(outer, index + 1, to, keep(settled, node, slots, last)));
      last = keep(result, node, slots, last);
    }
    return last;
  }

  return {
    run: (frame: Frame) => run(frame as StepFrame, 0, steps.length, null),
    runStep: (index: number, frame: Frame) => run(frame as StepFrame, index, index + 1, null),
    clear(frame: Frame): void {
      frame.values.slots.fill(undefined, firstSlot, endSlot);
    },
    results: (frame: Frame) => frame.values.slots.slice(firstSlot, endSlot),
    restore({ values: { slots } }: Frame, results: Readonly<Record<number, unknown>>): void {
      for (let slot = firstSlot; slot < endSlot; slot++) slots[slot] = results[slot - firstSlot];
    },
  };
}

/** Puts a step's result where references read it, and gives the block's last result so far. */
function keep(result: unknown, { outline }: StepNode, slots: unknown[], last: unknown): unknown {
  if (result instanceof NoResult) {
    slots.fill(undefined, outline.slot, outline.end);
    return last;
  }
  slots[outline.slot] = result ?? null;
  return result ?? null;
}

function planStep(node: StepNode, agentId: string): PlannedStep {
  const { type, checked } = node.body as NonNullable<StepNode['body']>;
  const body = type.compile(checked, (block) => planBlock(block as BlockNode, agentId));
  return { node, key: node.id.replace(PATH_SYNTAX, encodeURIComponent), work: withPolicies(node, body) };
}
