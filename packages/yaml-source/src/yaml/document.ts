import { type Event, getScalarValue, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import type { Location } from '../diagnostics/diagnostic.ts';
import type { Path } from '../path.ts';
import { locatorOf, type Range } from './lines.ts';
import { type Entry, Outline, type OutlineNode } from './outline.ts';
import { scalarOffsets } from './scalar-offsets.ts';

export interface YamlDocument {
  readonly file: string;
  readonly text: string;
  readonly value: unknown;
  /**
   * Where the value at `path` stands, or else its nearest ancestor. Through an alias or a merge, that is
   * where the text was written. `within` narrows it to the mapping key, or to a range of a string's value.
   */
  locate(path: Path, within?: 'key' | { start: number; end: number }): Location;
  /** A scalar's text before YAML gave it a type: `1.10`. */
  sourceOf(path: Path): string | undefined;
  /** Whether an anchor is written under the key at `path`: the sign of a key that only holds shared text. */
  holdsAnchor(path: Path): boolean;
}

/** Stands in for a file when the value was built in code. */
export function documentOf(value: unknown, file: string): YamlDocument {
  return {
    file,
    text: '',
    value,
    locate: () => ({ file, line: 1, column: 1, length: 1 }),
    sourceOf: () => undefined,
    holdsAnchor: () => false,
  };
}

/** Keeps only text and value. Positions come from a second parse, which a correct file never needs. */
export class ParsedDocument implements YamlDocument {
  readonly file: string;
  readonly text: string;
  readonly value: unknown;
  readonly #eventsOf: () => Event[];
  #outline: Outline | undefined;
  #locator: ((range: Range) => Location) | undefined;
  #offsets: Map<ScalarEvent, ReturnType<typeof scalarOffsets>> | undefined;

  constructor(file: string, text: string, value: unknown, eventsOf: () => Event[]) {
    this.file = file;
    this.text = text;
    this.value = value;
    this.#eventsOf = eventsOf;
  }

  locate(path: Path, within?: 'key' | Range): Location {
    const trail = this.#follow(path);
    const exact = trail[path.length];
    let range: Range | undefined;
    if (within === 'key') range = this.#rangeOf(exact?.key);
    else if (within !== undefined && exact?.value.kind === 'scalar')
      range = this.#part(exact.value.event, within);
    // A value that was left empty has no text, so its key or its parent stands for it.
    for (const { key, value } of trail.reverse()) range ??= this.#rangeOf(value) ?? this.#rangeOf(key);
    this.#locator ??= locatorOf(this.text, this.file);
    return this.#locator(range ?? { start: 0, end: 1 });
  }

  sourceOf(path: Path): string | undefined {
    const node = this.#follow(path)[path.length]?.value;
    return node?.kind === 'scalar' ? getScalarValue(this.text, node.event) : undefined;
  }

  holdsAnchor(path: Path): boolean {
    const entry = this.#follow(path)[path.length];
    // An alias is the node that it names, whose anchor stands before this key.
    return entry?.key?.kind === 'scalar' && entry.value.lastAnchor > entry.key.event.valueStart;
  }

  #follow(path: Path): Entry[] {
    this.#outline ??= new Outline(this.text, this.#eventsOf());
    return this.#outline.follow(path);
  }

  #rangeOf(node: OutlineNode | undefined): Range | undefined {
    if (node === undefined) return undefined;
    if (node.kind !== 'scalar') return { start: node.start, end: this.text.length };
    const { style, valueStart: start, valueEnd: end } = node.event;
    if (start < 0) return undefined;
    if (style === SCALAR_STYLE.PLAIN) return { start, end };
    if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED) {
      return { start: start - 1, end: end + 1 };
    }
    const indent = this.text.slice(start, end).search(/\S/);
    return indent < 0 ? undefined : { start: start + indent, end };
  }

  #part(event: ScalarEvent, part: Range): Range | undefined {
    this.#offsets ??= new Map();
    const offsets = this.#offsets.get(event) ?? scalarOffsets(this.text, event);
    this.#offsets.set(event, offsets);
    const last = offsets.ends.at(-1);
    if (last === undefined) return undefined;
    return { start: offsets.starts[part.start] ?? last, end: offsets.ends[part.end - 1] ?? last };
  }
}
