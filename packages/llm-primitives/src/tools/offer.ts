import { compileSchema, type JsonSchema, type Schema } from '@beddel/core-executor';
import { isRecord } from '@beddel/core-executor/internal';
import { providerSafeName } from '../messages/tool-identifiers.ts';
import type { OfferedTool } from '../models/turn.ts';

/** An entry of a step's `tools`. */
export type ToolDefinition = string | { name: string; description?: string; with?: Record<string, unknown> };

type Fields = Record<string, unknown>;

/** What a model is shown of a tool: a name that its provider accepts, and a schema without the pinned fields. */
export function offerOf(
  name: string,
  description: string | null | undefined,
  schema: Schema | undefined,
  pinned: readonly string[],
): OfferedTool {
  return offerOfJson(name, description, schema === undefined ? true : compileSchema(schema).json, pinned);
}

/** The same for a schema that is only shown, and so may have keywords that ours may not. */
export function offerOfJson(
  name: string,
  description: string | null | undefined,
  json: JsonSchema,
  pinned: readonly string[],
): OfferedTool {
  const root = isRecord(json) ? json : {};
  const visible = withoutFields(hide(root, pinned, root, []), ['$schema']);
  if (pinned.length > 0) dropUnusedDefinitions(visible);
  return {
    name: providerSafeName(name),
    description: description ?? undefined,
    inputSchema: { type: 'object', properties: {}, ...(asPlaceholders(visible) as Fields) },
  };
}

/** A model only ever has a placeholder for a sensitive value, so to it each such field is plain text. */
function asPlaceholders(schema: unknown, isRoot = true): unknown {
  if (Array.isArray(schema)) return schema.map((item) => asPlaceholders(item, false));
  if (!isRecord(schema)) return schema;
  if (schema['x-sensitive'] === true && !isRoot) {
    return schema.description === undefined
      ? { type: 'string' }
      : { type: 'string', description: schema.description };
  }
  return Object.fromEntries(Object.entries(schema).map(([key, part]) => [key, asPlaceholders(part, false)]));
}

export function withoutFields(value: Fields, names: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(value).filter(([name]) => !names.includes(name)));
}

/** Takes the fields out of every subschema that describes the input object itself. */
function hide(schema: Fields, names: readonly string[], root: Fields, followed: readonly unknown[]): Fields {
  const { $ref, ...own } = schema;
  const target = followed.includes($ref) ? undefined : definitionAt($ref, root);
  if (target)
    return { ...hide(target, names, root, [...followed, $ref]), ...hide(own, names, root, followed) };

  const visible = { ...schema };
  if (isRecord(schema.properties)) visible.properties = withoutFields(schema.properties, names);
  if (Array.isArray(schema.required))
    visible.required = schema.required.filter((name) => !names.includes(name));
  for (const keyword of ['allOf', 'anyOf', 'oneOf']) {
    const branches = schema[keyword];
    if (!Array.isArray(branches)) continue;
    visible[keyword] = branches.map((branch) =>
      isRecord(branch) ? hide(branch, names, root, followed) : branch,
    );
  }
  return visible;
}

/** A definition that `hide` has written out in place would still show the fields. */
function dropUnusedDefinitions(schema: Fields): void {
  const text = JSON.stringify(schema);
  for (const group of ['$defs', 'definitions']) {
    const definitions = schema[group];
    if (!isRecord(definitions)) continue;
    const unused = Object.keys(definitions).filter(
      (name) => /^\w+$/.test(name) && !text.includes(`/${group}/${name}`),
    );
    schema[group] = withoutFields(definitions, unused);
  }
}

function definitionAt(reference: unknown, root: Fields): Fields | undefined {
  const [, group = '', name = ''] = /^#\/(\$defs|definitions)\/([^/]+)$/.exec(String(reference)) ?? [];
  const definitions = root[group];
  return isRecord(definitions) && isRecord(definitions[name]) ? definitions[name] : undefined;
}
