import {
  compileSchema,
  ModuleError,
  PublicError,
  REDACTED_VALUE,
  redactSensitive,
  type Schema,
  Suspension,
  type ValidationIssue,
} from '@beddel/core-executor';
import { isRecord, toJson } from '@beddel/core-executor/internal';
import type { Frame, Reply } from '@beddel/workflow-engine';
import { failureText, isPlaceholder } from '@beddel/workflow-engine/internal';
import { badInput } from '../messages/message.ts';
import { providerSafeName } from '../messages/tool-identifiers.ts';
import type { TurnToolCall } from '../models/turn.ts';
import type { CheckedTool, Toolbox } from './check-tools.ts';
import { withoutFields } from './offer.ts';

const UNMARKED: Schema = {};

/** A tool call as the model, the client and the step's result have it: redacted, and with no pinned field. */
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
    // A missing value is the file's or the caller's to mend, and not the model's, so it fails the step.
    const pins = (tool?.values?.resolve(frame) ?? {}) as Record<string, unknown>;
    const input = given ? shown(given, tool?.callee.module.inputSchema) : {};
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
    return { tool, given, pins, record };
  });

  const settled = await Promise.allSettled(
    announced.map(async ({ tool, given, pins, record }, position): Promise<ToolCallRecord> => {
      const { toolCallId } = record;
      try {
        if (!tool) throw new PublicError('There is no such tool.', { code: 'UNKNOWN_TOOL' });
        if (!given) throw badArguments('they must be one JSON object');
        const result = await frame.call(
          tool.callee,
          { ...given, ...pins },
          { key: `tool${turn}.${position + 1}` },
        );
        const output = withoutEcho(shown(result, tool.callee.module.outputSchema), pins);
        reply?.write({ type: 'tool-output-available', toolCallId, output });
        return { ...record, output };
      } catch (error) {
        if (frame.interrupts(error)) throw error;
        const failure = frame.explain(modelsMistake(error, tool) ?? error);
        reply?.write({
          type: 'tool-output-error',
          toolCallId,
          errorText: failureText(failure),
        });
        return { ...record, error: { code: failure.code, message: failure.message } };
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

/** A value as the model and the client get it: plain JSON, with nothing sensitive but placeholders. */
function shown(value: unknown, schema: Schema | undefined): unknown {
  // Going through JSON honours `toJSON`, by which an entity keeps fields to itself.
  const plain = compileSchema(schema ?? UNMARKED).mapSensitive(JSON.parse(toJson(value)), (part) =>
    isPlaceholder(part) ? part : REDACTED_VALUE,
  );
  return redactSensitive(plain, UNMARKED);
}

/** A pinned field stays hidden when the tool hands it back. */
function withoutEcho(output: unknown, pins: Record<string, unknown>): unknown {
  if (!isRecord(output)) return output;
  const echoed = Object.keys(pins).filter((name) => toJson(output[name]) === toJson(pins[name]));
  return withoutFields(output, echoed);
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
