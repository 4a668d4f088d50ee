import type { JsonSchema } from '@beddel/core-executor';

type Keywords = Exclude<JsonSchema, boolean>;

export function durationSchema(description: string): Keywords {
  return { type: ['string', 'number'], 'x-literal': true, 'x-duration': true, description };
}

export function conditionSchema(description: string): Keywords {
  return { type: ['string', 'boolean'], description };
}

export function stepsSchema(description: string): Keywords {
  return { type: 'array', 'x-steps': true, 'x-literal': true, description };
}

/** What every step has, whatever its type. */
export const STEP_SCHEMA: Keywords = {
  type: 'object',
  additionalProperties: false,
  required: ['id', 'type'],
  'x-literal': true,
  properties: {
    id: {
      type: ['string', 'number'],
      'x-literal': true,
      description: 'Unique in the file. Later steps read the result as `$stepResult.<id>`.',
    },
    type: { type: 'string', 'x-literal': true, description: 'A step type or a custom primitive.' },
    config: { type: ['object', 'null'], 'x-literal': true, description: 'The settings of that type.' },
    result: { type: ['string', 'number'], 'x-literal': true, description: 'A second name for the result.' },
    if: conditionSchema('The step is skipped unless this is true.'),
    assert: {
      type: 'object',
      additionalProperties: false,
      required: ['that'],
      'x-literal': true,
      description: 'Fails the step unless a condition holds after it.',
      properties: {
        that: conditionSchema("May read the step's own result."),
        message: { type: 'string', description: 'What the caller is told.' },
      },
    },
    retry: {
      type: 'object',
      additionalProperties: false,
      required: ['attempts'],
      'x-literal': true,
      description: 'Repeats a step that failed, as long as that is safe.',
      properties: {
        attempts: {
          type: 'integer',
          minimum: 1,
          'x-literal': true,
          description: 'The total, the first included.',
        },
        backoff: durationSchema('The first wait, which then doubles. Default: 500ms.'),
      },
    },
    timeout: durationSchema('How long each attempt may take.'),
    onError: {
      enum: ['fail', 'continue'],
      'x-literal': true,
      description: 'With `continue`, the run goes on as if a failed step had been skipped.',
    },
  },
};

export const AGENT_SCHEMA: Keywords = {
  type: 'object',
  additionalProperties: false,
  required: ['workflow'],
  'x-literal': true,
  properties: {
    metadata: {
      type: 'object',
      additionalProperties: true,
      'x-literal': true,
      description: 'Describes the agent. Other keys are kept, and not read.',
      properties: {
        name: { type: ['string', 'number'], description: 'A name for people.' },
        version: { type: ['string', 'number'], description: 'Read as typed: `1.10` is not `1.1`.' },
        description: { type: 'string', description: 'What a model is told when the agent is its tool.' },
      },
    },
    input: {
      type: ['object', 'boolean'],
      'x-literal': true,
      description: 'A JSON Schema that the input must fit.',
    },
    workflow: stepsSchema('The steps, in order.'),
    return: { description: 'What the agent answers with, as a template.' },
    internal: {
      type: 'boolean',
      'x-literal': true,
      description: 'Keeps the agent from being served over HTTP.',
    },
    timeout: durationSchema(
      'How long the agent may run without a wait. Default: 10m, and no limit if it is durable.',
    ),
    budget: {
      type: 'object',
      additionalProperties: false,
      'x-literal': true,
      description: 'What one run may spend on models, with all its branches, sub-agents and resumes.',
      properties: {
        tokens: { type: 'integer', minimum: 0, 'x-literal': true, description: 'Input and output together.' },
        modelCalls: { type: 'integer', minimum: 0, 'x-literal': true, description: 'Model turns.' },
        usd: {
          type: 'number',
          minimum: 0,
          'x-literal': true,
          description: 'US dollars, by the `prices` option.',
        },
      },
    },
    durable: {
      type: 'boolean',
      'x-literal': true,
      description: 'Journals every run, which then outlives its client and a crash.',
    },
    memory: {
      type: ['boolean', 'object'],
      additionalProperties: false,
      'x-literal': true,
      description: "Keeps each chat's thread on the server.",
      properties: {
        last: {
          type: 'integer',
          minimum: 1,
          'x-literal': true,
          description: 'The most messages that the agent is given.',
        },
      },
    },
  },
};
