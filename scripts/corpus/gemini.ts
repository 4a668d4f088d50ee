import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import {
  type BeddelOptions,
  CancelledError,
  type LlmResult,
  type RunEvent,
  type ToolImplementation,
  WorkflowExecutor,
} from 'beddel';
import { type Case, readJson } from './case.ts';
import { eventStream, fakeGemini, type GeminiPart, says, streamedText, textOf } from './wire.ts';

interface Payload {
  candidates: { content: { parts: GeminiPart[] } }[];
  usageMetadata: { promptTokenCount: number; totalTokenCount: number };
}

type ToolCall = [name: string, input: unknown];

const WEATHER: ToolCall[] = [['weather', { location: 'San Francisco' }]];

/** The tool calls in each recording. Their arguments may arrive in pieces, so they are written out here. */
const TOOL_CALLS: Readonly<Record<string, ToolCall[]>> = {
  'google-tool-call-gemini3.json': WEATHER,
  'google-tool-call-gemini3.chunks.txt': WEATHER,
  'google-stream-no-args-tool-call.chunks.txt': [
    ['read_theme', {}],
    ...['A', 'B', 'C'].map((id): ToolCall => ['read_screen', { id }]),
  ],
};

const LAST_WORD = 'Done.';

export function geminiCases(file: string): Case[] {
  if (basename(file) === 'google-429-retry-info.json') {
    return [{ name: 'waits as long as it is told', run: () => waits(file, 34_400) }];
  }
  return [{ name: 'gives its text, tool calls and usage', run: () => replays(file) }];
}

function agentOf(config: Record<string, unknown>, options: BeddelOptions = {}): WorkflowExecutor {
  const step = {
    id: 'ask',
    type: 'llm',
    config: { model: 'gemini-3-pro-preview', prompt: 'Go.', ...config },
  };
  return new WorkflowExecutor({ metadata: { name: 'Replay', version: '1.0.0' }, workflow: [step] }, options);
}

async function replays(file: string): Promise<undefined> {
  const stream = file.endsWith('.chunks.txt');
  const recording = readFileSync(file, 'utf8').trim();
  const lines = stream ? recording.split(/\r?\n/) : [recording];
  const payloads = lines.map((line): Payload => JSON.parse(line));
  const parts = payloads.flatMap(({ candidates }) => candidates[0]?.content.parts ?? []);
  const requests = fakeGemini([
    () => (stream ? eventStream(lines) : new Response(recording)),
    says(LAST_WORD),
  ]);

  const expectedCalls = TOOL_CALLS[basename(file)] ?? [];
  const calls: ToolCall[] = [];
  const toolOf = ([name]: ToolCall): [string, ToolImplementation] => [
    name,
    { description: name, parameters: { type: 'object' }, execute: (input) => calls.push([name, input]) },
  ];
  const tools = Object.fromEntries(expectedCalls.map(toolOf));
  let result: Partial<LlmResult> = {};
  const keep = (finished: Partial<LlmResult>): void => {
    result = finished;
  };
  const agent = agentOf(
    { stream, tools: Object.keys(tools), onFinish: 'keep' },
    { tools, callbacks: { keep } },
  );
  const answer = await agent.execute();

  const text = expectedCalls.length > 0 ? LAST_WORD : textOf(parts);
  assert.equal(stream ? await streamedText(answer) : (answer as Partial<LlmResult>).text, text);
  assert.deepEqual(calls, expectedCalls);
  const { promptTokenCount, totalTokenCount } = (payloads.at(-1) as Payload).usageMetadata;
  assert.deepEqual(result.usage, {
    inputTokens: promptTokenCount,
    outputTokens: totalTokenCount - promptTokenCount,
    totalTokens: totalTokenCount,
  });
  const sentBack = requests[1]?.contents.flatMap((content) => content.parts) ?? [];
  assert.deepEqual(signaturesOf(sentBack), signaturesOf(parts));
}

/** Gemini refuses a history whose tool calls have lost these. */
function signaturesOf(parts: readonly GeminiPart[]): string[] {
  return parts.flatMap(({ functionCall, thoughtSignature }) => (functionCall && thoughtSignature) ?? []);
}

/** Cancels the run a second into its wait, by when the usual back-off would have asked again. */
async function waits(file: string, expected: number): Promise<undefined> {
  const requests = fakeGemini([() => Response.json(readJson(file), { status: 429 })]);
  const announced: number[] = [];
  const cancel = new AbortController();
  function onEvent(event: RunEvent): void {
    if (event.type !== 'model.retry') return;
    announced.push(event.wait);
    setTimeout(() => cancel.abort(), 1000);
  }
  await assert.rejects(agentOf({}).execute({}, { onEvent, signal: cancel.signal }), CancelledError);
  assert.deepEqual(announced, [expected]);
  assert.equal(requests.length, 1);
}
