import { isRecord } from '@beddel/core-executor/internal';
import type { Frame, Loop, Run } from './scope.ts';
import type { ExpressionNode, NodeOf } from './tree.ts';
import { asBoolean, asList, keysOf } from './values.ts';

/** A macro walks a list's items or an object's keys. `all` and `exists` stop once the answer is known. */
export function macroRun(node: NodeOf<'macro'>, level: number, target: Run, args: readonly Run[]): Run {
  const first = args[0] as Run;
  const body = args.at(-1) as Run;
  const condition = node.args[0] as ExpressionNode;

  return (frame: Frame) => {
    const collection = target(frame);
    const items = isRecord(collection) ? keysOf(collection) : asList(collection, node.target);
    const loop: Loop = { item: null, kept: new Map() };
    frame.loops[level] = loop;
    const withItem = (run: Run, item: unknown): unknown => {
      loop.item = item ?? null;
      return run(frame);
    };
    const holds = (item: unknown): boolean => asBoolean(withItem(first, item), condition);

    switch (node.name) {
      case 'all':
        return items.every(holds);
      case 'exists':
        return items.some(holds);
      case 'exists_one':
        return items.filter(holds).length === 1;
      case 'filter':
        return items.filter(holds);
      case 'map':
        return (args.length === 2 ? items.filter(holds) : items).map((item) => withItem(body, item));
    }
  };
}
