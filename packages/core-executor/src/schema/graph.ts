import { NextStack, Stack, type XStack } from 'typebox/schema';
import { isRecord } from '../records.ts';
import { subschemas } from './keywords.ts';
import { referencesOf } from './references.ts';

export interface Edge {
  readonly keyword: string;
  readonly key: string | number | undefined;
  readonly to: SchemaNode;
}

/** One subschema, linked to those that it applies, with references resolved. */
export interface SchemaNode {
  readonly id: number;
  readonly schema: Record<string, unknown>;
  readonly edges: Edge[];
}

const UNAPPLIED: ReadonlySet<string> = new Set(['$defs', 'definitions', 'contentSchema']);

/** Keywords whose subschemas apply to the same value as the schema that has them. */
export const IN_PLACE: ReadonlySet<string> = new Set([
  ...['allOf', '$ref', '$dynamicRef', '$recursiveRef'],
  ...['anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'dependentSchemas', 'dependencies'],
]);

/** Every subschema that can apply to some part of a value. `roots` are the documents' own nodes. */
export function graphOf(documents: readonly unknown[]): { roots: SchemaNode[]; nodes: SchemaNode[] } {
  const nodes = new Map<object, SchemaNode>();
  const pending: [SchemaNode, XStack][] = [];

  function nodeOf(schema: Record<string, unknown>, outer: XStack): SchemaNode {
    let node = nodes.get(schema);
    if (node === undefined) {
      node = { id: nodes.size, schema, edges: [] };
      nodes.set(schema, node);
      pending.push([node, NextStack(outer, schema)]);
    }
    return node;
  }

  const roots = documents.filter(isRecord).map((document) => nodeOf(document, Stack({}, document)));
  for (const [{ schema, edges }, stack] of pending) {
    for (const [keyword, value] of Object.entries(schema)) {
      if (UNAPPLIED.has(keyword)) continue;
      for (const [key, child] of subschemas(keyword, value)) {
        if (isRecord(child)) edges.push({ keyword, key, to: nodeOf(child, stack) });
      }
    }
    for (const { keyword, target, stack: there } of referencesOf(schema, stack)) {
      if (isRecord(target)) edges.push({ keyword, key: undefined, to: nodeOf(target, there) });
    }
  }
  return { roots, nodes: [...nodes.values()] };
}
