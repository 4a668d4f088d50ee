import type { RunEvent } from '@beddel/workflow-engine';
import { type Attributes, SpanKind } from '@opentelemetry/api';

export type CallStart = Extract<RunEvent, { type: 'call.start' }>;
export type CallEnd = Extract<RunEvent, { type: 'call.end' }>;
export type Fields = Readonly<Record<string, unknown>>;

/** The conventions' names for the AI SDK's providers, where the two differ. */
const PROVIDERS: ReadonlyMap<string, string> = new Map([
  ['google', 'gcp.gemini'],
  ['vertex', 'gcp.vertex_ai'],
  ['bedrock', 'aws.bedrock'],
  ['azure', 'azure.ai.openai'],
  ['mistral', 'mistral_ai'],
  ['xai', 'x_ai'],
]);

const NUMERIC_SETTINGS: Readonly<Record<string, string>> = {
  maxOutputTokens: 'gen_ai.request.max_tokens',
  temperature: 'gen_ai.request.temperature',
  topP: 'gen_ai.request.top_p',
  topK: 'gen_ai.request.top_k',
  frequencyPenalty: 'gen_ai.request.frequency_penalty',
  presencePenalty: 'gen_ai.request.presence_penalty',
  seed: 'gen_ai.request.seed',
};

export function operationOf(moduleId: string): 'invoke_agent' | 'chat' | 'execute_tool' {
  if (moduleId.startsWith('agent.')) return 'invoke_agent';
  return moduleId.startsWith('model.') ? 'chat' : 'execute_tool';
}

/** A governed call's span, with names and numbers alone. */
export function describeCall(event: CallStart): { name: string; kind: SpanKind; attributes: Attributes } {
  const { moduleId, path, input } = event;
  const operation = operationOf(moduleId);
  const unprefixed = moduleId.slice(moduleId.indexOf('.') + 1);
  const span = (subject: string, remote: boolean, own: Attributes): ReturnType<typeof describeCall> => ({
    name: `${operation} ${subject}`,
    kind: remote ? SpanKind.CLIENT : SpanKind.INTERNAL,
    attributes: {
      'gen_ai.operation.name': operation,
      'beddel.module.id': moduleId,
      'beddel.path': path,
      ...own,
    },
  });

  if (operation === 'invoke_agent') return span(unprefixed, false, { 'gen_ai.agent.name': unprefixed });
  if (operation === 'chat') {
    const { model, settings, output } = fieldsOf(input);
    const name = typeof model === 'string' ? model : unprefixed;
    return span(name, true, {
      'gen_ai.provider.name': PROVIDERS.get(unprefixed) ?? unprefixed,
      'gen_ai.request.model': name,
      'gen_ai.output.type': output ? 'json' : undefined,
      ...numbersOf(settings, NUMERIC_SETTINGS),
    });
  }
  const isMcp = moduleId.startsWith('mcp.');
  return span(moduleId, isMcp, {
    'gen_ai.tool.name': moduleId,
    'gen_ai.tool.type': isMcp ? 'extension' : 'function',
    'mcp.method.name': isMcp ? 'tools/call' : undefined,
  });
}

export function describeOutcome({ moduleId, output, rule }: CallEnd): Attributes {
  if (rule) return { 'beddel.acl.rule': String(rule.index ?? 'default') };
  if (operationOf(moduleId) !== 'chat' || output === undefined) return {};
  const { usage, finishReason } = fieldsOf(output);
  return {
    'gen_ai.response.finish_reasons': [finishReasonOf(finishReason)],
    ...numbersOf(usage, {
      inputTokens: 'gen_ai.usage.input_tokens',
      outputTokens: 'gen_ai.usage.output_tokens',
    }),
  };
}

export function finishReasonOf(reason: unknown): string {
  return reason === 'tool-calls' ? 'tool_call' : String(reason);
}

/** Redaction or a hook may have put anything in a value's place. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

function numbersOf(value: unknown, names: Readonly<Record<string, string>>): Attributes {
  const fields = fieldsOf(value);
  return Object.fromEntries(
    Object.entries(names).flatMap(([key, name]) =>
      typeof fields[key] === 'number' ? [[name, fields[key]]] : [],
    ),
  );
}
