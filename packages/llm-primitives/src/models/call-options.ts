import type {
  JSONSchema7,
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4Prompt,
  SharedV4ProviderOptions,
} from '@ai-sdk/provider';
import { isRecord } from '@beddel/core-executor/internal';
import type { TurnInput } from './turn.ts';

/** The providers whose own packages enforce a schema, and can do so while tools are on offer. */
const ENFORCING = /^(google|openai|azure|anthropic)\b/;
const EARLY_GEMINI = /gemini-[12]\b/;
const STRICT_KEYWORDS: ReadonlySet<string> = new Set([
  ...['type', 'title', 'description', 'enum', 'minimum', 'maximum', 'minItems', 'maxItems'],
  ...['items', 'properties', 'required', 'additionalProperties'],
]);

/** A turn's request, in the form that this model can honour. */
export function callOptions(
  { instructions, tools, output, settings: { toolChoice, ...settings } }: TurnInput,
  messages: LanguageModelV4Prompt,
  model: LanguageModelV4,
  abortSignal: AbortSignal,
): LanguageModelV4CallOptions {
  const options: LanguageModelV4CallOptions = { ...settings, prompt: messages, abortSignal };
  if (tools.length > 0) {
    options.tools = tools.map((tool) => ({ type: 'function', ...tool }));
    options.toolChoice = { type: toolChoice ?? 'auto' };
  }
  const enforced = output === undefined || askForJson(options, output, model);
  const asked = enforced
    ? ''
    : `Give your final answer as JSON alone, fitting this schema:\n${JSON.stringify(output)}`;
  const content = instructions && asked ? `${instructions}\n\n${asked}` : instructions || asked;
  if (content) options.prompt = [{ role: 'system', content }, ...messages];
  return options;
}

/**
 * Turns on JSON mode where it does no harm, and tells whether the provider will then enforce the schema.
 * Many servers refuse JSON mode beside tools, or stop calling them; most take only an object at the root.
 */
function askForJson(options: LanguageModelV4CallOptions, schema: unknown, model: LanguageModelV4): boolean {
  // OpenAI-compatible models say for themselves whether their server takes a schema.
  const declared =
    'supportsStructuredOutputs' in model ? model.supportsStructuredOutputs === true : undefined;
  const known = declared === undefined && ENFORCING.test(model.provider);
  if (options.tools && (!known || EARLY_GEMINI.test(model.modelId))) return false;
  if (!isRecord(schema) || (schema.type !== 'object' && !(known && model.provider.startsWith('google'))))
    return false;

  options.responseFormat = { type: 'json', schema: schema as JSONSchema7 };
  if (!suitsStrictMode(schema)) options.providerOptions = withoutStrictMode(options.providerOptions);
  return declared ?? known;
}

/** OpenAI's strict mode refuses optional properties, open objects and many keywords. In doubt, it does not suit. */
function suitsStrictMode(schema: unknown): boolean {
  if (!isRecord(schema) || typeof schema.type !== 'string') return false;
  if (!Object.keys(schema).every((keyword) => STRICT_KEYWORDS.has(keyword))) return false;
  if (schema.type === 'array') return suitsStrictMode(schema.items);
  if (schema.type !== 'object') return true;
  const { properties, required, additionalProperties } = schema;
  return (
    additionalProperties === false &&
    isRecord(properties) &&
    Array.isArray(required) &&
    Object.entries(properties).every(
      ([name, property]) => required.includes(name) && suitsStrictMode(property),
    )
  );
}

function withoutStrictMode(given: SharedV4ProviderOptions = {}): SharedV4ProviderOptions {
  const options = { ...given };
  for (const name of ['openai', 'openaiCompatible', 'groq', ...('azure' in given ? ['azure'] : [])]) {
    options[name] = { strictJsonSchema: false, ...given[name] };
  }
  return options;
}
