import type { Attributes } from '@opentelemetry/api';
import { type CallEnd, type CallStart, type Fields, fieldsOf, finishReasonOf, operationOf } from './calls.ts';

export function inputContent({ moduleId, input }: CallStart): Attributes {
  const operation = operationOf(moduleId);
  if (operation === 'invoke_agent') return { 'beddel.agent.input': JSON.stringify(input) };
  if (operation === 'execute_tool') return { 'gen_ai.tool.call.arguments': JSON.stringify(input) };
  const { instructions, messages } = fieldsOf(input);
  return {
    'gen_ai.system_instructions': instructions
      ? JSON.stringify([{ type: 'text', content: instructions }])
      : undefined,
    'gen_ai.input.messages': JSON.stringify(
      listOf(messages).map(({ role, content }) => ({ role, parts: listOf(content).map(partOf) })),
    ),
  };
}

export function outputContent({ moduleId, output }: CallEnd): Attributes {
  const operation = operationOf(moduleId);
  if (operation === 'invoke_agent') return { 'beddel.agent.output': JSON.stringify(output) };
  if (operation === 'execute_tool') return { 'gen_ai.tool.call.result': JSON.stringify(output) };
  const { content, finishReason } = fieldsOf(output);
  const message = {
    role: 'assistant',
    parts: listOf(content).map(partOf),
    finish_reason: finishReasonOf(finishReason),
  };
  return { 'gen_ai.output.messages': JSON.stringify([message]) };
}

/** A file's bytes and a provider's signatures are left out. */
function partOf({ type, text, toolCallId: id, toolName, input, output, mediaType }: Fields): Fields {
  if (type === 'text' || type === 'reasoning') return { type, content: text };
  if (type === 'tool-call') return { type: 'tool_call', id, name: toolName, arguments: input };
  if (type === 'tool-result') return { type: 'tool_call_response', id, response: fieldsOf(output).value };
  return { type, mime_type: mediaType };
}

function listOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}
