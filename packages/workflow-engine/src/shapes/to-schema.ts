import { SECRET_PREFIX } from '@beddel/core-executor/internal';
import { optionsOf, type Shape, type SingleShape } from './shape.ts';

type Keywords = Record<string, unknown>;

/** A shape that uses another twice, many times over, doubles each time. What lies past this many parts is left open. */
const MAX_PARTS = 2000;

/** A JSON Schema that every value of this shape fits. To it, a sealed value is text. */
export function schemaOf(root: Shape): Keywords {
  let parts = 0;

  function convert(shape: Shape): Keywords {
    const options = ++parts > MAX_PARTS ? [] : optionsOf(shape).map(single);
    const distinct = [...new Map(options.map((option) => [JSON.stringify(option), option])).values()];
    return distinct.length > 1 ? { anyOf: distinct } : (distinct[0] ?? {});
  }

  function single(shape: SingleShape): Keywords {
    if (shape.kind === 'list') return { type: 'array', items: convert(shape.item) };
    if (shape.kind !== 'object') return { type: shape.kind, ...(shape.values && { enum: shape.values }) };
    const fields = [...shape.fields].filter(([name]) => !name.startsWith(SECRET_PREFIX));
    const required = fields.filter(([, { optional }]) => !optional).map(([name]) => name);
    return {
      type: 'object',
      properties: Object.fromEntries(fields.map(([name, field]) => [name, convert(field.shape)])),
      ...(required.length > 0 && { required }),
    };
  }

  return convert(root);
}
