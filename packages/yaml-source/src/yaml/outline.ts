import {
  CORE_SCHEMA,
  constructFromEvents,
  EVENT_ID,
  type Event,
  mergeTag,
  SCALAR_STYLE,
  type ScalarEvent,
  type Schema,
} from 'js-yaml';
import type { Path } from '../path.ts';

export const SCHEMA: Schema = CORE_SCHEMA.withTags(mergeTag);

/** A value as it stands in the text. An alias is the very node that it names. */
export type OutlineNode = {
  /** The offset of the last anchor written on or within it, or -1. */
  lastAnchor: number;
} & ({ kind: 'scalar'; event: ScalarEvent } | Collection);

interface Collection {
  kind: 'list' | 'mapping';
  start: number;
  /** A mapping's keys and values alternate. */
  children: OutlineNode[];
  entries?: Map<string, Entry>;
}

export interface Entry {
  key?: OutlineNode;
  value: OutlineNode;
}

/** Where each part of one document stands. */
export class Outline {
  readonly #text: string;
  readonly #opening: Event;
  readonly #root: OutlineNode;

  constructor(text: string, events: readonly Event[]) {
    this.#text = text;
    this.#opening = events[0] as Event;
    this.#root = rootOf(text, events);
  }

  /** The entries along `path`, the root first, as far as they exist. */
  follow(path: Path): Entry[] {
    const trail: Entry[] = [{ value: this.#root }];
    let node = this.#root;
    for (const step of path) {
      const entry = this.#entriesOf(node)?.get(String(step));
      if (entry === undefined) break;
      trail.push(entry);
      node = entry.value;
    }
    return trail;
  }

  #entriesOf(node: OutlineNode): Map<string, Entry> | undefined {
    if (node.kind === 'scalar') return undefined;
    node.entries ??=
      node.kind === 'list'
        ? new Map(node.children.map((value, index) => [String(index), { value }]))
        : this.#pairs(node.children);
    return node.entries;
  }

  /** As in the value, a mapping's own key beats a merged one, and an earlier merge beats a later. */
  #pairs(children: readonly OutlineNode[]): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    for (let index = 0; index < children.length; index += 2) {
      const key = children[index] as OutlineNode;
      const value = children[index + 1] as OutlineNode;
      if (key.kind !== 'scalar') continue;
      const name = this.#nameOf(key.event);
      if (name !== '<<' || key.event.style !== SCALAR_STYLE.PLAIN) {
        entries.set(name, { key, value });
        continue;
      }
      for (const merged of value.kind === 'list' ? value.children : [value]) {
        for (const [mergedName, entry] of this.#entriesOf(merged) ?? []) {
          if (!entries.has(mergedName)) entries.set(mergedName, entry);
        }
      }
    }
    return entries;
  }

  /** The property that a key becomes: `0x10` is "16". */
  #nameOf(key: ScalarEvent): string {
    const events: Event[] = [this.#opening, key, { type: EVENT_ID.POP }];
    return String(constructFromEvents(events, { source: this.#text, schema: SCHEMA })[0]);
  }
}

function rootOf(text: string, events: readonly Event[]): OutlineNode {
  const anchors = new Map<string, OutlineNode>();
  const top: OutlineNode[] = [];
  const open: (OutlineNode & Collection)[] = [];
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const siblings = open.at(-1)?.children ?? top;
    const anchor = text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) {
      siblings.push(anchors.get(anchor) as OutlineNode);
      continue;
    }
    const kind = event.type === EVENT_ID.MAPPING ? 'mapping' : 'list';
    const node: OutlineNode =
      event.type === EVENT_ID.SCALAR
        ? { kind: 'scalar', event, lastAnchor: -1 }
        : { kind, start: event.start, children: [], lastAnchor: -1 };
    siblings.push(node);
    if (anchor !== '') {
      anchors.set(anchor, node);
      for (const holder of [...open, node]) holder.lastAnchor = event.anchorStart;
    }
    if (node.kind !== 'scalar') open.push(node);
  }
  return top[0] as OutlineNode;
}
