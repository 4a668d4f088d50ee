import { isRecord } from '@beddel/core-executor/internal';
import type { Frame, Loop, Run } from './scope.ts';
import type { ExpressionNode, NodeOf } from './tree.ts';
import { asBoolean, asList, keysOf } from './values.ts';

type Walk<T = unknown> = (items: readonly unknown[], loop: Loop, frame: Frame) => T;

/** A macro walks a list's items or an object's keys. */
export function macroRun(node: NodeOf<'macro'>, level: number, target: Run, args: readonly Run[]): Run {
  const walk = walkOf(node, args);
  return (frame) => {
    const collection = target(frame);
    const items = isRecord(collection) ? keysOf(collection) : asList(collection, node.target);
    const loop: Loop = { item: null, kept: [] };
    frame.loops[level] = loop;
    return walk(items, loop, frame);
  };
}

/**
 * `all` and `exists` stop once the answer is known.
 * These are plain loops, since a list's own methods would need a new callback for every walk.
 */
function walkOf(node: NodeOf<'macro'>, args: readonly Run[]): Walk {
  const first = args[0] as Run;
  const body = args.at(-1) as Run;
  const condition = node.args[0] as ExpressionNode;

  const finds = (answer: boolean, items: readonly unknown[], loop: Loop, frame: Frame): boolean => {
    for (let index = 0; index < items.length; index++) {
      if (enter(loop, items, index) && asBoolean(first(frame), condition) === answer) return true;
    }
    return false;
  };
  const filter: Walk<unknown[]> = (items, loop, frame) => {
    const passed = items.slice(0, 0);
    for (let index = 0; index < items.length; index++) {
      if (enter(loop, items, index) && asBoolean(first(frame), condition)) passed.push(items[index]);
    }
    return passed;
  };
  const map: Walk = (items, loop, frame) => {
    const results = items.slice();
    for (let index = 0; index < items.length; index++) {
      if (enter(loop, items, index)) results[index] = body(frame);
    }
    return results;
  };

  switch (node.name) {
    case 'all':
      return (items, loop, frame) => !finds(false, items, loop, frame);
    case 'exists':
      return (items, loop, frame) => finds(true, items, loop, frame);
    case 'exists_one':
      return (items, loop, frame) => filter(items, loop, frame).length === 1;
    case 'filter':
      return filter;
    case 'map':
      return args.length === 2 ? (items, loop, frame) => map(filter(items, loop, frame), loop, frame) : map;
  }
}

/** Gives the macro's variable an item. False at a hole in the list, which is passed over. */
function enter(loop: Loop, items: readonly unknown[], index: number): boolean {
  const item = items[index];
  loop.item = item ?? null;
  return item !== undefined || index in items;
}
