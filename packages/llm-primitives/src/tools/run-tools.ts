import {
  compileSchema,
  ModuleError,
  PublicError,
  redactSensitive,
  type Schema,
  Suspension,
  type ValidationIssue,
} from '@beddel/core-executor';
import { type Frame, isRecord, type Reply } from '@beddel/workflow-engine';
import { badInput } from '../messages/message.ts';
import { providerSafeName } from '../messages/tool-identifiers.ts';
import type { TurnToolCall } from '../models/turn.ts';
import type { CheckedTool, Toolbox } from './check-tools.ts';
import { withoutFields } from './offer.ts';

/** A tool call as the step's result lists it. It is redacted, and its input has no pinned field. */
export interface ToolCallRecord {
  readonly toolCallId: string;
  readonly toolName: string;
  readonly input: unknown;
  readonly output?: unknown;
  readonly error?: { readonly code: string; readonly message: string };
}

/**
 * Runs one turn's tool calls side by side. A call that fails is an outcome for the model to hear of. Only
 * what interrupts the run is thrown, once every call has settled.
 */
export async function runTools(
  calls: readonly TurnToolCall[],
  toolbox: Toolbox,
  frame: Frame,
  reply: Reply | undefined,
  turn: number,
): Promise<ToolCallRecord[]> {
  // The client learns of all the calls before any of them runs.
  const announced = calls.map((call) => {
    const tool = toolbox.get(providerSafeName(call.toolName));
    const given = isRecord(call.input) ? withoutFields(call.input, tool?.pinned ?? []) : undefined;
    const input = given ? shown(given, tool?.callee.module.inputSchema, 'json') : {};
    const record: ToolCallRecord = {
      toolCallId: call.toolCallId,
      toolName: tool?.name ?? call.toolName,
      input,
    };
    reply?.write({
      type: 'tool-input-available',
      ...record,
      dynamic: true,
      providerMetadata: call.providerMetadata,
    });
    return { tool, given, record };
  });

  const settled = await Promise.allSettled(
    announced.map(async ({ tool, given, record }, position): Promise<ToolCallRecord> => {
      const { toolCallId } = record;
      try {
        if (!tool) throw new PublicError('There is no such tool.', { code: 'UNKNOWN_TOOL' });
        if (!given) throw badArguments('they must be one JSON object');
        const input = { ...given, ...(tool.values?.resolve(frame) as object | undefined) };
        const result = await frame.call(tool.callee, input, { key: `tool${turn}.${position + 1}` });
        const output = shown(result, tool.callee.module.outputSchema, 'parsedJson');
        reply?.write({
          type: 'tool-output-available',
          toolCallId,
          output: isRecord(output) ? withoutFields(output, tool.pinned) : output,
        });
        return { ...record, output };
      } catch (error) {
        if (frame.interrupts(error)) throw error;
        const { code, message, traceId } = frame.explain(modelsMistake(error, tool) ?? error);
        reply?.write({
          type: 'tool-output-error',
          toolCallId,
          errorText: `${message} (${code}, trace ${traceId})`,
        });
        return { ...record, error: { code, message } };
      }
    }),
  );

  const interruptions = settled.flatMap((each): unknown[] =>
    each.status === 'rejected' ? [each.reason] : [],
  );
  if (interruptions.length > 0)
    throw interruptions.find((error) => !Suspension.isInstance(error)) ?? interruptions[0];
  return settled.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
}

/** A value as the model and the client get it: plain JSON, with nothing that its schema marks sensitive. */
function shown(value: unknown, schema: Schema | undefined, side: 'json' | 'parsedJson'): unknown {
  const redacted = redactSensitive(value, schema === undefined ? {} : compileSchema(schema)[side]);
  const text = JSON.stringify(redacted, (_key, part: unknown) =>
    typeof part === 'bigint' ? String(part) : part,
  );
  return text === undefined ? null : JSON.parse(text);
}

/** What was wrong with the model's own arguments, as opposed to a pinned field or a call further down. */
function modelsMistake(error: unknown, tool: CheckedTool | undefined): PublicError | undefined {
  if (!tool || !ModuleError.isInstance(error) || error.code !== 'SCHEMA_VALIDATION_ERROR') return undefined;
  const { moduleId, phase, errors } = error.details;
  if (moduleId !== tool.callee.id || phase !== 'input' || !Array.isArray(errors)) return undefined;
  const issues = (errors as ValidationIssue[]).filter(
    ({ path }) => !tool.pinned.includes(path.split('/')[1] ?? ''),
  );
  return issues.length > 0 ? badArguments(describeIssues(issues)) : undefined;
}

export function describeIssues(issues: readonly ValidationIssue[]): string {
  return issues
    .slice(0, 10)
    .map(({ path, message }) => `${path} ${message}`.trim())
    .join('; ');
}

function badArguments(reason: string): PublicError {
  return badInput(`The arguments do not fit the tool: ${reason}.`);
}
