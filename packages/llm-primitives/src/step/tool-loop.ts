import type { Frame, Reply } from '@beddel/workflow-engine';
import { type ToolResultPart, toolOutput } from '../messages/message.ts';
import { providerSafeName } from '../messages/tool-identifiers.ts';
import { modelError } from '../models/failures.ts';
import { type OfferedTool, textOf, toolCallsOf } from '../models/turn.ts';
import { runTools, type ToolCallRecord } from '../tools/run-tools.ts';
import type { CheckedLlm } from './check-step.ts';
import { Dialogue } from './dialogue.ts';
import type { LlmResult } from './result.ts';
import { structuredOutput } from './structured-output.ts';

/**
 * Lets the model and its tools take turns until there is an answer. It acts only through the frame and
 * decides only from what those calls return, so the same outcomes always lead to the same calls.
 */
export async function toolLoop(step: CheckedLlm, frame: Frame): Promise<LlmResult> {
  const reply = step.streams(frame) ? frame.reply : undefined;
  const dialogue = new Dialogue(step, frame, reply);
  const maxSteps = step.maxSteps(frame);
  const toolCalls: ToolCallRecord[] = [];
  const offered: OfferedTool[] = [];
  for (const [name, { callee, offer }] of step.toolbox) {
    if (!frame.allows(callee)) continue;
    offered.push(offer(callee.describe && (await frame.describe(callee, `describe.${name}`))));
  }

  let turn = await dialogue.ask(offered);
  for (let calls = toolCallsOf(turn); calls.length > 0; calls = toolCallsOf(turn)) {
    if (dialogue.turns > maxSteps) {
      throw modelError(
        'MODEL_FAILED',
        `The model still asked for a tool after ${maxSteps} rounds, and gave no answer.`,
      );
    }
    const records = await runTools(calls, step.toolbox, frame, reply, dialogue.turns);
    toolCalls.push(...records);
    dialogue.messages.push({ role: 'tool', content: records.map(asResult) });
    turn = await dialogue.ask(dialogue.turns < maxSteps ? offered : []);
  }

  const structured = step.output && (await structuredOutput(turn, step.output, dialogue));
  const last = structured?.turn ?? turn;
  const result: LlmResult = {
    text: textOf(last),
    usage: dialogue.usage,
    finishReason: last.finishReason,
    toolCalls,
  };
  if (structured) result.output = structured.output;
  if (reply) {
    if (structured) await frame.once('output', () => sendText(reply, JSON.stringify(structured.output)));
    reply.finishReason = result.finishReason;
  }
  return result;
}

function asResult({ toolCallId, toolName, output, error }: ToolCallRecord): ToolResultPart {
  return {
    type: 'tool-result',
    toolCallId,
    toolName: providerSafeName(toolName),
    output: error ? { type: 'error-text', value: `${error.message} (${error.code})` } : toolOutput(output),
  };
}

function sendText(reply: Reply, delta: string): void {
  const id = reply.nextId();
  reply.write({ type: 'text-start', id });
  reply.write({ type: 'text-delta', id, delta });
  reply.write({ type: 'text-end', id });
}
