import type { JsonSchema } from '@beddel/core-executor';
import { isRecord } from '@beddel/core-executor/internal';
import type { Catalog } from '../check/catalog.ts';
import { AGENT_SCHEMA, STEP_SCHEMA } from '../check/file-schema.ts';
import type { StepType } from '../contract/step-type.ts';
import { AGENT_PREFIX } from '../values/agent-prefix.ts';

type Keywords = Record<string, unknown>;

interface Setting {
  /** What each kind of `x-names` offers. */
  readonly names: Readonly<Record<string, readonly string[]>>;
  /** Where the schema comes to stand, which is what its own `#` then means. */
  readonly base: string;
}

const REFERENCE: Keywords = {
  type: 'string',
  pattern: '\\$',
  patternErrorMessage: 'Any other text here must be a reference or an expression.',
};
const DURATION: Keywords = {
  pattern: '^\\s*(\\d+(\\.\\d+)?|(\\d+(\\.\\d+)? *(ms|s|m|h|d) *)+)\\s*$',
  patternErrorMessage: 'Write milliseconds, or a number and a unit: 500ms, 30s, 5m, 24h, 7d.',
  minimum: 0,
};

/** The JSON Schema of this app's agent files, made from the same schemas that the checker holds them to. */
export function toEditorSchema({ stepTypes, tools, modules, agents, callbacks }: Catalog): JsonSchema {
  const names = {
    tool: [...tools.names(), ...modules.names(), ...agents.names().map((id) => AGENT_PREFIX + id)],
    module: modules.names(),
    agent: agents.names(),
    callback: callbacks.names(),
  };
  const types = stepTypes.names().flatMap((name) => stepTypes.get(name) ?? []);
  const configs = types.map(({ configSchema }, index) => [
    `config${index}`,
    configOf(configSchema, { names, base: configAt(index) }),
  ]);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Beddel agent',
    ...forEditors(AGENT_SCHEMA, { names, base: '#' }),
    // Any key that holds an anchor may stand at the top, and a schema cannot see anchors.
    additionalProperties: true,
    definitions: { step: stepOf(types, { names, base: '#' }), ...Object.fromEntries(configs) },
  };
}

function configAt(index: number): string {
  return `#/definitions/config${index}`;
}

function stepOf(types: readonly StepType[], setting: Setting): Keywords {
  const step = forEditors(STEP_SCHEMA, setting);
  const properties = step.properties as Record<string, Keywords>;
  const type = {
    ...properties.type,
    enum: types.map((each) => each.type),
    enumDescriptions: types.map(({ configSchema }) => keywordsOf(configSchema).description ?? ''),
  };
  return {
    ...step,
    properties: { ...properties, type },
    allOf: types.map((each, index) => ({
      if: { required: ['type'], properties: { type: { const: each.type } } },
      // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
      then: {
        ...(needsKeys(each.configSchema) && { required: ['config'] }),
        properties: { config: { $ref: configAt(index) } },
      },
    })),
  };
}

/** A `config:` with nothing after it is an empty one. */
function configOf(schema: JsonSchema, setting: Setting): Keywords {
  return { ...forEditors(schema, setting), type: needsKeys(schema) ? 'object' : ['object', 'null'] };
}

function needsKeys(schema: unknown): boolean {
  const { required } = keywordsOf(schema);
  return Array.isArray(required) && required.length > 0;
}

/** Spells out what the `x-` keywords mean, and lets a reference stand wherever one may. */
function forEditors(schema: unknown, setting: Setting): Keywords {
  const written = keywordsOf(schema);
  const result = Object.fromEntries(
    Object.entries(written)
      .filter(([keyword]) => !/^(x-|\$(id|schema)$)/.test(keyword))
      .map(([keyword, value]) => [keyword, translate(keyword, value, setting)]),
  );
  const known = setting.names[String(written['x-names'])];
  if (known?.length) Object.assign(result, oneOfNames([...new Set(known)]));
  if (written['x-steps']) Object.assign(result, { minItems: 1, items: { $ref: '#/definitions/step' } });
  return written['x-duration'] ? { ...result, ...DURATION } : result;
}

/** A name that ends in `*` stands for all that start like it. */
function oneOfNames(names: readonly string[]): Keywords {
  const exact = names.filter((name) => !name.endsWith('*'));
  const open = names
    .filter((name) => name.endsWith('*'))
    .map((name) => ({ pattern: `^${name.slice(0, -1).replaceAll('.', '\\.')}.` }));
  if (open.length === 0) return { enum: exact };
  return { anyOf: exact.length > 0 ? [{ enum: exact }, ...open] : open };
}

function translate(keyword: string, value: unknown, setting: Setting): unknown {
  const same = (inner: unknown): unknown => (isRecord(inner) ? forEditors(inner, setting) : inner);
  const part = (inner: unknown): unknown => (isRecord(inner) ? orReference(inner, setting) : inner);
  const each = (convert: typeof part): Keywords =>
    Object.fromEntries(Object.entries(keywordsOf(value)).map(([key, inner]) => [key, convert(inner)]));
  switch (keyword) {
    case 'properties':
    case 'patternProperties':
      return each(part);
    case 'items':
    case 'additionalProperties':
      return part(value);
    case '$defs':
    case 'definitions':
      return each(same);
    case 'allOf':
    case 'anyOf':
    case 'oneOf':
      return Array.isArray(value) ? value.map(same) : value;
    case '$ref':
      return String(value).replace(/^#(?=\/|$)/, setting.base);
    default:
      return value;
  }
}

function orReference(written: Keywords, setting: Setting): Keywords {
  const schema = forEditors(written, setting);
  if (isLiteral(written) || takesAnyText(schema)) return schema;
  const { description, ...rules } = schema;
  return { description, anyOf: [rules, REFERENCE] };
}

function isLiteral(schema: unknown): boolean {
  const { anyOf, 'x-literal': literal } = keywordsOf(schema);
  return literal === true || (Array.isArray(anyOf) && anyOf.every(isLiteral));
}

function takesAnyText({ description: _, type = 'string', ...rules }: Keywords): boolean {
  return [type].flat().includes('string') && Object.keys(rules).length === 0;
}

function keywordsOf(schema: unknown): Keywords {
  return isRecord(schema) ? schema : {};
}
