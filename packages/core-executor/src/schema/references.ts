import { Resolve, type XStack } from 'typebox/schema';

export interface Reference {
  readonly keyword: string;
  /** Undefined when the reference leads nowhere. */
  readonly target: unknown;
  readonly stack: XStack;
}

/** Where a schema's references lead, by the validator's own rules. */
export function referencesOf(schema: Record<string, unknown>, stack: XStack): Reference[] {
  const { $ref, $dynamicRef, $recursiveRef } = schema;
  const found: Reference[] = [];
  if (typeof $ref === 'string') {
    const result = Resolve.Ref(stack, { $ref });
    found.push({ keyword: '$ref', target: result.schema, stack: result.stack });
  }
  if (typeof $dynamicRef === 'string') {
    found.push({ keyword: '$dynamicRef', target: Resolve.DynamicRef(stack, { $dynamicRef }), stack });
  }
  if (typeof $recursiveRef === 'string') {
    found.push({ keyword: '$recursiveRef', target: Resolve.RecursiveRef(stack, { $recursiveRef }), stack });
  }
  return found;
}
