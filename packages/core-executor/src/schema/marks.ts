import { isRecord } from '../records.ts';
import { type Edge, graphOf, IN_PLACE, type SchemaNode } from './graph.ts';
import { patternOf } from './pattern.ts';

const UNCONDITIONAL: ReadonlySet<string> = new Set(['allOf', '$ref']);

/** Which parts of a value a schema marks `x-sensitive`. A mark in any branch counts. */
export class Marks {
  /** Undefined when nothing is marked. */
  readonly root: Place | undefined;
  /** The property names that the schema declares. They are no secret, wherever they stand. */
  readonly names: ReadonlySet<string>;
  /** For each node with a mark at or below it, the subschema that bears one. */
  readonly #markers = new Map<SchemaNode, Record<string, unknown>>();
  readonly #places = new Map<string, Place>();

  constructor(documents: readonly unknown[]) {
    const { roots, nodes } = graphOf(documents);
    const parents = new Map<SchemaNode, SchemaNode[]>(nodes.map((node) => [node, []]));
    for (const node of nodes) {
      if (isMarked(node)) this.#markers.set(node, node.schema);
      for (const { to } of node.edges) parents.get(to)?.push(node);
    }
    for (const [node, marker] of this.#markers) {
      for (const parent of parents.get(node) ?? [])
        if (!this.#markers.has(parent)) this.#markers.set(parent, marker);
    }
    this.names = new Set(nodes.flatMap(({ schema }) => Object.keys(schema.properties ?? {})));
    this.root = this.placeOf(roots, roots.length === 1);
  }

  /** Equal sets of subschemas share one place, so a recursive schema has finitely many. */
  placeOf(entries: readonly SchemaNode[], certain: boolean): Place | undefined {
    const nodes = new Set(entries.filter((node) => this.#markers.has(node)));
    const [first] = nodes;
    const marker = first && this.#markers.get(first);
    if (marker === undefined) return undefined;
    for (const node of nodes) {
      for (const { keyword, to } of node.edges) {
        if (!IN_PLACE.has(keyword) || !this.#markers.has(to)) continue;
        nodes.add(to);
        certain &&= UNCONDITIONAL.has(keyword);
      }
    }
    const key = `${certain}${Array.from(nodes, ({ id }) => id).sort()}`;
    const place = this.#places.get(key) ?? new Place(this, [...nodes], marker, certain);
    this.#places.set(key, place);
    return place;
  }
}

/** A position in a value, as the subschemas that may apply there and lead to a mark. */
export class Place {
  /** Whether the part here is sensitive as a whole. */
  readonly marked: boolean;
  /** The subschema with the mark, here or further down. */
  readonly marker: Record<string, unknown>;
  /** What a valid value must be here, if that is certain. */
  readonly shape: 'object' | 'array' | undefined;
  readonly #marks: Marks;
  readonly #nodes: readonly SchemaNode[];
  readonly #certain: boolean;
  readonly #declared: ReadonlySet<string | number | undefined>;
  readonly #patterns = new Map<Edge['key'], RegExp>();
  readonly #children = new Map<string | number | bigint, Place | null>();
  readonly #tupleLength: number;
  #rest: Place | null | undefined = undefined;

  constructor(marks: Marks, nodes: readonly SchemaNode[], below: Record<string, unknown>, certain: boolean) {
    const bearer = nodes.find(isMarked);
    const types = certain ? nodes.map(({ schema }) => schema.type) : [];
    this.marked = bearer !== undefined;
    this.marker = bearer?.schema ?? below;
    this.shape = types.find((type) => type === 'object' || type === 'array');
    this.#marks = marks;
    this.#nodes = nodes;
    this.#certain = certain;
    this.#declared = new Set(nodes.flatMap(({ schema }) => declaredKeys(schema)));
    this.#tupleLength = [...this.#declared].filter((key) => typeof key === 'number').length;
    for (const { schema } of nodes) {
      for (const key of Object.keys(schema.patternProperties ?? {})) this.#patterns.set(key, patternOf(key));
    }
  }

  /** Whether a part here is replaced whole: it is marked, or has the wrong shape to be searched for marks. */
  hides(part: unknown): boolean {
    if (part === null || part === undefined) return false;
    if (this.marked || this.shape === undefined) return this.marked;
    return typeof part !== 'object' || Array.isArray(part) !== (this.shape === 'array');
  }

  /** Whether a subschema here has a property of this name. */
  declares(key: string): boolean {
    return this.#declared.has(key);
  }

  /** Whether any subschema has one. A place leaves out those that lead to no mark. */
  knows(key: string): boolean {
    return this.#marks.names.has(key);
  }

  /** The place of a property (a string) or an item (a number), or null if nothing in it is marked. */
  child(key: string | number): Place | null {
    if (typeof key === 'string') {
      const known = this.#children.get(key);
      return known !== undefined ? known : this.#childIn(this.#slotOf(key), key);
    }
    if (key < this.#tupleLength) return this.#childIn(key, key);
    if (this.#rest === undefined) this.#rest = this.#find(key);
    return this.#rest;
  }

  #childIn(slot: string | number | bigint, key: string | number): Place | null {
    let place = this.#children.get(slot);
    if (place === undefined) {
      place = this.#find(key);
      this.#children.set(slot, place);
    }
    return place;
  }

  #find(key: string | number): Place | null {
    const edges = this.#nodes.flatMap((node) => node.edges.filter((edge) => this.#applies(node, edge, key)));
    const certain = this.#certain && edges.every(({ keyword }) => !/^(?:contains|unevaluated)/.test(keyword));
    const entries = edges.map(({ to }) => to);
    return this.#marks.placeOf(entries, certain) ?? null;
  }

  /** Undeclared keys that match the same patterns share a slot, so no input can grow the cache. */
  #slotOf(key: string): string | number | bigint {
    if (this.#declared.has(key)) return key;
    if (this.#patterns.size === 0) return -1;
    let slot = 0n;
    for (const pattern of this.#patterns.values()) slot = slot * 2n + (pattern.test(key) ? 1n : 0n);
    return slot;
  }

  #applies({ schema }: SchemaNode, edge: Edge, key: string | number): boolean {
    const isItem = typeof key === 'number';
    const matches = (pattern: Edge['key']): boolean =>
      this.#patterns.get(pattern)?.test(String(key)) === true;
    const isExtra = (): boolean => !declaredKeys(schema).includes(key);
    switch (edge.keyword) {
      case 'properties':
      case 'prefixItems':
        return edge.key === key;
      case 'patternProperties':
        return !isItem && matches(edge.key);
      case 'additionalProperties':
      case 'unevaluatedProperties':
        return !isItem && isExtra() && !Object.keys(schema.patternProperties ?? {}).some(matches);
      case 'items':
      case 'additionalItems':
      case 'unevaluatedItems':
        return edge.key === undefined ? isItem && isExtra() : edge.key === key;
      default:
        return edge.keyword === 'contains' && isItem;
    }
  }
}

function isMarked({ schema }: SchemaNode): boolean {
  const { propertyNames } = schema;
  // Keys cannot be replaced one by one, so sensitive keys hide their whole object.
  return schema['x-sensitive'] === true || (isRecord(propertyNames) && propertyNames['x-sensitive'] === true);
}

/** The property names and tuple positions that have a subschema of their own. */
function declaredKeys(schema: Record<string, unknown>): (string | number)[] {
  const tuple = [schema.prefixItems, schema.items].find(Array.isArray) ?? [];
  return [...Object.keys(schema.properties ?? {}), ...tuple.keys()];
}
