import { EVENT_ID, type Event } from 'js-yaml';
import { Refusal } from './refusal.ts';

export interface YamlLimits {
  /** The size of the text as UTF-8. */
  yamlBytes: number;
  /** Keys and values, counting an alias as all that it stands for. */
  yamlNodes: number;
  /** Lists and mappings within each other, through aliases too. */
  depth: number;
}

export function limitsOf(given: Partial<YamlLimits> = {}): YamlLimits {
  return {
    yamlBytes: given.yamlBytes ?? 1024 * 1024,
    yamlNodes: given.yamlNodes ?? 100_000,
    depth: given.depth ?? 64,
  };
}

export function checkSize(text: string, { yamlBytes }: YamlLimits): void {
  // A UTF-16 unit takes one to three bytes, so most texts need no encoding to tell.
  if (text.length * 3 <= yamlBytes) return;
  if (text.length <= yamlBytes && new TextEncoder().encode(text).length <= yamlBytes) return;
  throw new Refusal('yaml-too-large', 0, `the file is over the limit of ${yamlBytes} bytes`, 'split it up');
}

export function tooDeep(at: number, { depth }: YamlLimits): Refusal {
  const message = `lists and mappings are nested more than ${depth} deep`;
  return new Refusal('yaml-too-deep', at, message, 'flatten the data, or look for brackets left open');
}

/** What a value amounts to once its aliases are written out. */
interface Extent {
  nodes: number;
  height: number;
  open: boolean;
}

const SCALAR: Extent = { nodes: 1, height: 0, open: false };

/** Measures the value before any of it is built, in time that follows the text and not the value. */
export function checkExtent(text: string, events: readonly Event[], limits: YamlLimits): void {
  const anchors = new Map<string, Extent>();
  const parents: Extent[] = [];
  let total = 0;

  const count = (nodes: number, height: number, at: number): void => {
    total += nodes;
    if (parents.length + height > limits.depth) throw tooDeep(at, limits);
    if (total <= limits.yamlNodes) return;
    const message = `the file holds more than ${limits.yamlNodes} keys and values, with its aliases written out`;
    throw new Refusal('yaml-too-large', at, message, 'split it up, or repeat less through aliases');
  };
  const addToParent = ({ nodes, height }: Extent): void => {
    const parent = parents[parents.length - 1];
    if (parent === undefined) return;
    parent.nodes += nodes;
    parent.height = Math.max(parent.height, height + 1);
  };

  let at = 0;
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      const closed = parents.pop();
      if (closed === undefined) continue;
      closed.open = false;
      addToParent(closed);
      continue;
    }
    const name = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) {
      at = event.anchorStart - 1;
      const target = aliased(anchors, name as string, at);
      count(target.nodes, target.height, at);
      addToParent(target);
    } else if (event.type === EVENT_ID.SCALAR) {
      at = Math.max(at, event.valueStart);
      count(1, 0, at);
      addToParent(SCALAR);
      if (name !== undefined) anchors.set(name, SCALAR);
    } else {
      at = event.start;
      count(1, 1, at);
      const extent = { nodes: 1, height: 1, open: true };
      parents.push(extent);
      if (name !== undefined) anchors.set(name, extent);
    }
  }
}

function aliased(anchors: Map<string, Extent>, name: string, start: number): Extent {
  const target = anchors.get(name);
  if (target !== undefined && !target.open) return target;
  const range = { start, end: start + name.length + 1 };
  throw target === undefined
    ? new Refusal(
        'unknown-alias',
        range,
        `no anchor \`&${name}\` comes before this alias`,
        'text that begins with `*` needs quotes',
      )
    : new Refusal(
        'alias-cycle',
        range,
        `\`*${name}\` stands inside the value that it names`,
        'a value cannot hold itself; in a schema, use `$ref`',
      );
}
