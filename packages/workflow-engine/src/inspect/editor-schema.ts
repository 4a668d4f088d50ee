import type { JsonSchema } from '@beddel/core-executor';
import type { Catalog } from '../check/catalog.ts';
import { AGENT_SCHEMA, STEP_SCHEMA } from '../check/file-schema.ts';
import { isRecord } from '../shapes/shape.ts';

type Keywords = Record<string, unknown>;
type Names = Readonly<Record<string, readonly string[]>>;

const REFERENCE: Keywords = {
  type: 'string',
  pattern: '\\$',
  patternErrorMessage: 'Only a reference or an expression may be text here.',
};
const DURATION: Keywords = { pattern: '^\\s*\\d', minimum: 0, examples: ['30s', '5m', '24h'] };

/** The JSON Schema of this app's agent files, made from the same schemas that the checker holds them to. */
export function toEditorSchema({ stepTypes, tools, modules, agents, callbacks }: Catalog): JsonSchema {
  const names: Names = {
    tool: [...tools.names(), ...modules.names(), ...agents.names().map((id) => `agent.${id}`)],
    module: modules.names(),
    agent: agents.names(),
    callback: callbacks.names(),
  };
  const types = stepTypes.names().flatMap((name) => stepTypes.get(name) ?? []);
  const step = forEditors(STEP_SCHEMA, names);
  const properties = step.properties as Record<string, Keywords>;
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Beddel agent',
    ...forEditors(AGENT_SCHEMA, names),
    definitions: {
      step: {
        ...step,
        properties: { ...properties, type: { ...properties.type, enum: types.map(({ type }) => type) } },
        allOf: types.map(({ type, configSchema }) => ({
          if: { required: ['type'], properties: { type: { const: type } } },
          // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
          then: { properties: { config: forEditors(configSchema, names) } },
        })),
      },
    },
  };
}

/** Spells out what the `x-` keywords mean, and lets a reference stand wherever one may. */
function forEditors(schema: unknown, names: Names): Keywords {
  if (!isRecord(schema)) return {};
  const result = Object.fromEntries(Object.entries(schema).filter(([keyword]) => !keyword.startsWith('x-')));
  const part = (inner: unknown): unknown =>
    isRecord(inner) ? orReference(inner, forEditors(inner, names)) : inner;

  if (isRecord(schema.properties)) {
    result.properties = Object.fromEntries(
      Object.entries(schema.properties).map(([key, inner]) => [key, part(inner)]),
    );
  }
  for (const keyword of ['items', 'additionalProperties'])
    if (keyword in schema) result[keyword] = part(schema[keyword]);
  if (Array.isArray(schema.anyOf)) result.anyOf = schema.anyOf.map((option) => forEditors(option, names));

  const known = names[String(schema['x-names'])];
  if (known?.length) result.enum = [...new Set(known)];
  if (schema['x-steps']) Object.assign(result, { minItems: 1, items: { $ref: '#/definitions/step' } });
  return schema['x-duration'] ? { ...result, ...DURATION } : result;
}

function orReference(original: Keywords, schema: Keywords): Keywords {
  const takesAnyText =
    !('enum' in schema) && (schema.type === undefined || [schema.type].flat().includes('string'));
  if (original['x-literal'] || takesAnyText) return schema;
  return { description: schema.description, anyOf: [schema, REFERENCE] };
}
