import type { BlockNode, StepNode } from '../check/checked.ts';
import type { Frame } from '../contract/frame.ts';
import type { ItemRunner } from '../run/item-runner.ts';
import type { StepFrame } from '../run/step-frame.ts';
import { isObserved, observe } from './observe.ts';
import { NoResult, type Work, withPolicies } from './policies.ts';

interface PlannedStep {
  readonly node: StepNode;
  /** The step's part of a path. */
  readonly key: string;
  readonly work: Work;
}

/** How far a list is run. */
interface Extent {
  /** The index of the first step that is left out. */
  readonly end: number;
  /** The step whose promise is handed on as the list's own, with its result kept nowhere. */
  readonly tail: PlannedStep | undefined;
}

/** The step that a list has got to. */
interface Place {
  index: number;
  /** The result of the last step that ran before it. */
  last: unknown;
  slots: readonly unknown[];
}

/** The characters that give a path its structure. */
const PATH_SYNTAX = /[%/[\]#:]/g;

/** Turns checked steps into closures. This is the interpreter: every step of every run passes through `run`. */
export function planBlock(block: BlockNode, agentId: string): ItemRunner {
  const steps = block.steps.map((node) => planStep(node, agentId));
  const firstSlot = block.steps[0]?.outline.slot ?? 0;
  const whole = { slot: firstSlot, end: block.steps.at(-1)?.outline.end ?? 0 };

  const everyStep: Extent = { end: steps.length, tail: undefined };
  // A step that `continues` may end with no result, which leaves the one before it as the list's.
  const asItem: Extent = {
    end: steps.length,
    tail: block.steps.at(-1)?.continues ? undefined : steps.at(-1),
  };

  /** Stays synchronous until a step gives a promise. Only such a step gives anything the chance to abort the run. */
  function run(outer: StepFrame, from: number, extent: Extent, before: unknown, place?: Place): unknown {
    const { slots, context } = outer.values;
    const observed = isObserved(outer);
    let last = before;
    if (from < extent.end) context.throwIfAborted();
    for (let index = from; index < extent.end; index++) {
      if (place) Object.assign(place, { index, last, slots });
      const step = steps[index] as PlannedStep;
      const { node, key, work } = step;
      const frame = outer.enterStep(key);
      const result = observed ? observe(node, agentId, work, frame) : work(frame);
      if (result instanceof Promise) {
        // Once observed, even a skipped step gives a promise.
        return step === extent.tail && !observed
          ? result
          : runAfter(result, outer, index, extent, last, place);
      }
      last = keep(result, node, slots, last);
    }
    return last;
  }

  /** Apart from `run`, where a closure would have every step allocate its variables. */
  function runAfter(
    pending: Promise<unknown>,
    outer: StepFrame,
    index: number,
    extent: Extent,
    last: unknown,
    place?: Place,
  ): Promise<unknown> {
    return pending.then((settled) => {
      const { node } = steps[index] as PlannedStep;
      return run(outer, index + 1, extent, keep(settled, node, outer.values.slots, last), place);
    });
  }

  /** Goes on at a step, with the results of those before it. */
  function runFrom(frame: StepFrame, place: Place): unknown {
    const { index, last, slots } = place;
    const reached = steps[index]?.node.outline.slot ?? firstSlot;
    for (let slot = firstSlot; slot < reached; slot++) frame.values.slots[slot] = slots[slot];
    return run(frame, index, everyStep, last, place);
  }

  function runAll(frame: StepFrame, extent: Extent): unknown {
    return frame.values.recorder?.bookmarks
      ? frame.remember(`steps-${firstSlot}`, firstPlace, runFrom)
      : run(frame, 0, extent, null);
  }

  const rangeOf = (index: number | undefined): { slot: number; end: number } =>
    index === undefined ? whole : (steps[index] as PlannedStep).node.outline;

  return {
    run: (frame: StepFrame) => runAll(frame, everyStep),
    runItem: (frame: StepFrame) => runAll(frame, asItem),
    runStep: (index: number, frame: StepFrame) =>
      run(frame, index, { end: index + 1, tail: undefined }, null),
    clear(frame: Frame): void {
      frame.values.slots.fill(undefined, firstSlot, whole.end);
    },
    results(frame: Frame, index?: number): unknown[] {
      const { slot, end } = rangeOf(index);
      return frame.values.slots.slice(slot, end);
    },
    restore({ values: { slots } }: Frame, results: Readonly<Record<number, unknown>>, index?: number): void {
      const { slot: first, end } = rangeOf(index);
      for (let slot = first; slot < end; slot++) slots[slot] = results[slot - first];
    },
  };
}

function firstPlace(): Place {
  return { index: 0, last: null, slots: [] };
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
