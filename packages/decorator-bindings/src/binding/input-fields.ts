import { compileSchema, type Schema } from '@beddel/core-executor';
import { didYouMean, isFields } from '@beddel/core-executor/internal';
import type { Details, Field } from '../file/field.ts';

/** With one of these, a schema may describe fields that its `properties` do not list. */
const WIDENING = [
  '$ref',
  'allOf',
  'anyOf',
  'oneOf',
  'if',
  'dependentSchemas',
  'patternProperties',
  'additionalProperties',
  'unevaluatedProperties',
];

/** Reports, at `field`, a name that the input's schema does not know. Silent when the schema leaves it open. */
export function checkInputField(
  name: string,
  schema: Schema | undefined,
  field: Field,
  within?: Details['within'],
): void {
  const json = schema === undefined ? undefined : compileSchema(schema).parsedJson;
  if (!isFields(json) || !isFields(json.properties) || WIDENING.some((keyword) => json[keyword])) return;
  const names = [...Object.keys(json.properties), ...(Array.isArray(json.required) ? json.required : [])];
  if (names.includes(name)) return;
  const help = didYouMean(name, names) ?? "add it to the `properties` of the input's schema";
  field.fail('unknown-field', `the input has no field \`${name}\``, { help, within });
}
