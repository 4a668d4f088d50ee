import type { Duration, JsonSchema } from '@beddel/core-executor';
import type { ModelName } from '../models/catalog.ts';
import type { ToolDefinition } from '../tools/offer.ts';

/** The keys that the step reads as written. The others it takes as values, whatever their type. */
export interface LlmConfig extends ModelName {
  fallback?: string | ModelName | (string | ModelName)[];
  messages?: string | (string | { role: string })[];
  prompt?: string;
  tools?: ToolDefinition[];
  maxRetries?: number;
  timeout?: Duration;
  idleTimeout?: Duration;
}

export const DEFAULTS = { maxSteps: 5, maxRetries: 2, timeout: 300_000, idleTimeout: 60_000 } as const;

type Keywords = Record<string, unknown>;

const NAME: Keywords = { type: 'string', minLength: 1, 'x-literal': true };
const DURATION: Keywords = { type: ['number', 'string'], 'x-literal': true };
const CALLBACK: Keywords = { ...NAME, 'x-names': 'callback' };
const TOOL_NAME: Keywords = { ...NAME, 'x-names': 'tool' };

const MODEL: Keywords = {
  type: 'object',
  additionalProperties: false,
  'x-literal': true,
  properties: {
    provider: {
      ...NAME,
      description: 'A name from the `providers` option, or `google`, which is the default.',
    },
    model: { ...NAME, description: "The provider's model id, or a name from the `models` option." },
  },
};

const MESSAGE: Keywords = {
  type: 'object',
  required: ['role'],
  properties: {
    role: { enum: ['system', 'user', 'assistant', 'tool'], description: 'Who speaks.' },
    content: {
      type: ['string', 'array'],
      description: 'A text, or a list of `text`, `file` and `image` parts.',
    },
    parts: { type: 'array', description: "The parts of a chat client's message, instead of `content`." },
    id: { description: "A chat client's id for the message. It is not read." },
    metadata: { description: "A chat client's notes on the message. They are not read." },
  },
};

const TOOL: Keywords = {
  type: 'object',
  required: ['name'],
  additionalProperties: false,
  'x-literal': true,
  properties: {
    name: { ...TOOL_NAME, description: 'A registered tool, a module or `agent.<id>`.' },
    description: {
      ...NAME,
      description: "What the model is told of the tool, instead of the tool's own words.",
    },
    with: {
      type: 'object',
      description: 'Input fields that the engine fills in. The model never sees them.',
    },
  },
};

/** What goes to the provider as it is. */
export const SETTINGS: Readonly<Record<string, Keywords>> = {
  maxOutputTokens: { type: 'integer', minimum: 1, description: 'The most tokens that one turn may write.' },
  temperature: { type: 'number', minimum: 0, description: 'How much chance goes into the answer.' },
  topP: {
    type: 'number',
    minimum: 0,
    maximum: 1,
    description: 'Samples within this share of the probability.',
  },
  topK: { type: 'integer', description: 'Samples among this many likeliest tokens.' },
  presencePenalty: { type: 'number', description: 'Discourages tokens that have appeared.' },
  frequencyPenalty: { type: 'number', description: 'Discourages tokens by how often they have appeared.' },
  stopSequences: { type: 'array', items: { type: 'string' }, description: 'Texts that end the answer.' },
  seed: { type: 'integer', description: 'Makes sampling repeatable, where the provider can.' },
  reasoning: {
    enum: ['provider-default', 'none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'],
    description: 'How much the model thinks before it answers.',
  },
  toolChoice: {
    enum: ['auto', 'none', 'required'],
    description: 'Whether the first turn may (`auto`, the default), must or must not call a tool.',
  },
  headers: {
    type: 'object',
    additionalProperties: { type: 'string' },
    description: 'HTTP headers for the provider. They may hold `$env` values.',
  },
  providerOptions: {
    type: 'object',
    additionalProperties: { type: 'object' },
    description: "A provider's own options, under its name.",
  },
};

export function configSchema(description: string, streams: boolean): JsonSchema {
  return {
    type: 'object',
    description,
    additionalProperties: false,
    properties: {
      ...(MODEL.properties as Keywords),
      fallback: {
        anyOf: [NAME, MODEL, { type: 'array', items: { anyOf: [NAME, MODEL] }, 'x-literal': true }],
        description:
          'The model, or the models in order, to turn to when a provider fails or is rate-limited.',
      },
      system: { type: 'string', description: 'The instructions for the model.' },
      messages: {
        type: ['string', 'array'],
        items: { anyOf: [{ type: ['string', 'array'] }, MESSAGE] },
        description: 'The conversation: UI messages, `{ role, content }` messages or a text.',
      },
      prompt: { type: 'string', description: 'One user message, instead of `messages`.' },
      stream: { type: 'boolean', description: `Sends the answer as it is written. Default: ${streams}.` },
      tools: {
        type: 'array',
        items: { anyOf: [TOOL_NAME, TOOL] },
        'x-literal': true,
        description: 'What the model may call: registered tools, modules and `agent.<id>`.',
      },
      maxSteps: {
        type: 'integer',
        minimum: 1,
        description: `The most rounds of tool calls, after which the model must answer. Default: ${DEFAULTS.maxSteps}.`,
      },
      output: {
        type: 'object',
        'x-literal': true,
        description: "A JSON Schema for the answer, which becomes the result's `output`.",
      },
      ...SETTINGS,
      maxRetries: {
        type: 'integer',
        minimum: 0,
        'x-literal': true,
        description: `How often a 429, a 5xx or a lost connection is tried again. Default: ${DEFAULTS.maxRetries}.`,
      },
      timeout: { ...DURATION, description: 'The time for one model turn, with its retries. Default: `5m`.' },
      idleTimeout: { ...DURATION, description: 'The longest silence of a stream. Default: `60s`.' },
      onFinish: { ...CALLBACK, description: 'The callback that gets the result.' },
      onError: { ...CALLBACK, description: 'The callback that gets the error, if the step fails.' },
    },
  };
}
