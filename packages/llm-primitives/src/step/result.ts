import { listShape, NUMBER, objectShape, type Shape, STRING, UNKNOWN } from '@beddel/workflow-engine';
import type { Turn } from '../models/turn.ts';
import type { ToolCallRecord } from '../tools/run-tools.ts';

/** What an `llm` step gives. */
export interface LlmResult {
  /** The text of the last turn. */
  text: string;
  /** The sum over all turns. A count that the provider left out adds nothing. */
  usage: { inputTokens: number; outputTokens: number; totalTokens: number };
  finishReason: Turn['finishReason'];
  toolCalls: ToolCallRecord[];
  /** The answer that fits the step's `output` schema, if it has one. */
  output?: unknown;
}

const TOOL_CALL: Shape = objectShape(
  {
    toolCallId: STRING,
    toolName: STRING,
    input: UNKNOWN,
    output: UNKNOWN,
    error: objectShape({ code: STRING, message: STRING }),
  },
  ['output', 'error'],
);

const FIELDS: Readonly<Record<string, Shape>> = {
  text: STRING,
  usage: objectShape({ inputTokens: NUMBER, outputTokens: NUMBER, totalTokens: NUMBER }),
  finishReason: { kind: 'string', values: ['stop', 'length', 'tool-calls', 'other'] },
  toolCalls: listShape(TOOL_CALL),
};
const PLAIN_RESULT: Shape = objectShape(FIELDS);

export function resultShape(output: Shape | undefined): Shape {
  return output ? objectShape({ ...FIELDS, output }) : PLAIN_RESULT;
}
