import { dirname, isAbsolute, join } from 'node:path';
import { compileSchema, InvalidSchemaError, type JsonSchema, type Schema } from '@beddel/core-executor';
import { isFields } from '@beddel/core-executor/internal';
import type { Field } from '../file/field.ts';
import { openYaml } from '../file/open.ts';
import { BindingSchemaMissingError } from './errors.ts';
import type { Target } from './targets.ts';

export interface Schemas {
  inputSchema?: Schema;
  outputSchema?: Schema;
}

const SCHEMA_FILE_KEYS = [
  'input_schema',
  'output_schema',
  'module_id',
  'description',
  'version',
  'spec_version',
];

/** A binding takes its schemas from one place: itself, the file under `schema_ref`, or its target. */
export function readSchemas(binding: Field, target: Target | undefined): Schemas {
  const auto = binding.at('auto_schema');
  const ref = binding.at('schema_ref');
  const inline = [binding.at('input_schema'), binding.at('output_schema')].find((field) => field.present);
  const [source, rival] = [inline, ref, auto].filter(
    (field) => field?.present && !(field === auto && auto.value === false),
  );
  if (source && rival) {
    const message = `\`${rival.path.at(-1)}\` and \`${source.path.at(-1)}\` both give this binding's schemas`;
    rival.fail('conflicting-keys', message, { within: 'key', help: 'keep one of them' });
  }
  if (source === auto) return fromTarget(auto, target);
  return source === ref ? fromFile(ref) : written(binding);
}

function written(holder: Field): Schemas {
  const read = (field: Field): Schema | undefined =>
    isFields(field.value) || typeof field.value === 'boolean'
      ? checked(field.value as JsonSchema, field)
      : field.expected('a JSON Schema');
  return { inputSchema: read(holder.at('input_schema')), outputSchema: read(holder.at('output_schema')) };
}

function fromFile(ref: Field): Schemas {
  const name = ref.text()?.replaceAll('\\', '/');
  if (name === undefined) return {};
  const file = isAbsolute(name) ? name : join(/* turbopackIgnore: true */ dirname(ref.document.file), name);
  const root = openYaml(file, ref.problems, ref);
  if (root?.mapping(SCHEMA_FILE_KEYS) === undefined) return {};
  if (!root.at('input_schema').present && !root.at('output_schema').present) {
    const message = `${file} has neither \`input_schema\` nor \`output_schema\``;
    ref.fail('schema-missing', message, { as: BindingSchemaMissingError });
  }
  return written(root);
}

function fromTarget(auto: Field, target: Target | undefined): Schemas {
  if (auto.value !== true && auto.value !== 'strict')
    return auto.expected('`true`, `strict` or `false`') ?? {};
  if (target === undefined) return {};
  const take = (name: keyof Schemas): Schema | undefined => {
    const schema = target.carriers.map((carrier) => (carrier as Schemas)[name]).find(Boolean);
    if (schema !== undefined) return checked(schema, auto, `the target's \`${name}\``);
    const help = `set \`${name}\` on the function or export it from its file, or write the schemas here`;
    return auto.fail('schema-missing', `the target has no \`${name}\``, {
      help,
      as: BindingSchemaMissingError,
    });
  };
  return { inputSchema: take('inputSchema'), outputSchema: take('outputSchema') };
}

/** `name` is for a schema that stands in code, where the file has no place to point to. */
function checked(schema: Schema, field: Field, name?: string): Schema | undefined {
  try {
    compileSchema(schema);
    return schema;
  } catch (error) {
    if (!InvalidSchemaError.isInstance(error)) throw error;
    return field.refuse('invalid-schema', name ? { path: [], problem: `${name}: ${error.message}` } : error);
  }
}
