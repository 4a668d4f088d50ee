import type { JsonSchema } from '@beddel/core-executor';
import { isRecord, rebase } from '@beddel/core-executor/internal';
import type { Offer } from '@beddel/workflow-engine';
import type { Tool } from '@modelcontextprotocol/server';

type Keywords = Record<string, unknown>;

/** An offer as an MCP tool. */
export interface ServedTool {
  readonly offer: Offer;
  readonly tool: Tool;
  inputOf(args: Keywords): unknown;
}

const WAITING: Keywords = {
  type: 'object',
  description: 'The call has not ended yet.',
  required: ['runId', 'status'],
  properties: { runId: { type: 'string' }, status: { enum: ['waiting', 'in-doubt'] } },
};

/** Reads, and decides nothing: no tool approves. */
export const GET_RUN: Tool = {
  name: 'beddel_get_run',
  title: 'Get the outcome of a call that had to wait',
  description:
    'Gives the result of a call that answered with a runId, or says that it still waits. Only a person can approve such a call, and not through these tools.',
  inputSchema: { type: 'object', required: ['runId'], properties: { runId: { type: 'string' } } },
  outputSchema: {
    type: 'object',
    required: ['runId', 'status'],
    properties: { runId: { type: 'string' }, status: { enum: ['done', 'waiting', 'in-doubt'] }, result: {} },
  },
  annotations: { readOnlyHint: true },
};

/** In the form that every model provider accepts: `orders.get` becomes `orders_get`, and `agent.triage` `triage`. */
export function nameOf({ id }: Offer): string {
  return id
    .replace(/^agent\./, '')
    .replace(/[^\w-]/g, '_')
    .slice(0, 64);
}

export function serve(offer: Offer): ServedTool {
  const { title, description, annotations } = offer;
  const input = isRecord(offer.inputSchema) ? offer.inputSchema : {};
  // Arguments are always an object, so any other input stands in a field of one.
  const wraps = ![input.type ?? 'object'].flat().includes('object');
  const inputSchema = wraps
    ? { required: ['input'], properties: { input: nested(input, '/properties/input') } }
    : input;
  return {
    offer,
    inputOf: (args) => (wraps ? args.input : args),
    tool: {
      name: nameOf(offer),
      title,
      description,
      inputSchema: { ...inputSchema, type: 'object' },
      outputSchema: outputSchemaOf(offer),
      annotations: annotations && {
        readOnlyHint: annotations.readonly,
        idempotentHint: annotations.idempotent,
        destructiveHint: annotations.destructive,
      },
    },
  };
}

function outputSchemaOf({ outputSchema, waits }: Offer): Tool['outputSchema'] {
  if (!isRecord(outputSchema) || Object.keys(outputSchema).length === 0) return undefined;
  const schema = waits ? { anyOf: [nested(outputSchema, '/anyOf/0'), WAITING] } : outputSchema;
  // For earlier revisions, the SDK wraps each result whose schema does not say that it is an object.
  return isObjectSchema(schema) ? { ...schema, type: 'object' } : schema;
}

function isObjectSchema({ type, anyOf }: Keywords): boolean {
  return type === 'object' || (Array.isArray(anyOf) && anyOf.every(isObjectSchema));
}

/** Only a root may name its dialect. */
function nested({ $schema: _dialect, ...schema }: Keywords, pointer: string): JsonSchema {
  return rebase(schema, pointer) as JsonSchema;
}
