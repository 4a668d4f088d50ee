import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { llmSteps } from '@beddel/llm-primitives';
import { scriptedModel } from '@beddel/llm-primitives/testing';
import { otelListener } from '@beddel/otel';
import { SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import * as conventions from '@opentelemetry/semantic-conventions/incubating';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { customer, durableProject, waiting } from '../../workflow-engine/test/durable-project.ts';
import { agent, call, failureOf, step, template, untilAborted } from '../../workflow-engine/test/project.ts';

const exporter = new InMemorySpanExporter();
const open = new Set<unknown>();
const counter = {
  onStart: (span: unknown) => void open.add(span),
  onEnd: (span: unknown) => void open.delete(span),
  forceFlush: async () => {},
  shutdown: async () => {},
};
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter), counter] }).register();

beforeEach(() => exporter.reset());
afterEach(() => expect(open.size).toBe(0));

const spans = () => exporter.getFinishedSpans();
const named = (name: string) => spans().find((span) => span.name === name)!;
const traced = (agents: Record<string, object>, { otel, ...options }: any = {}) =>
  durableProject(agents, { onEvent: otelListener(otel), ...options }).app;

/** Each span with its ancestors, and its outcome unless that is `ok`. */
function outline() {
  const byId = new Map(spans().map((span) => [span.spanContext().spanId, span]));
  const line = (span: any): string => {
    const parent = byId.get(span.parentSpanContext?.spanId);
    const name = `${span.name}${span.attributes['beddel.item.index'] ?? ''}`;
    return parent ? `${line(parent)} > ${name}` : name;
  };
  return spans()
    .map((span) => `${line(span)} (${span.attributes['beddel.outcome'] ?? 'ok'})`.replace(' (ok)', ''))
    .map((text) => text.replace('invoke_workflow main > invoke_agent main > ', ''))
    .sort();
}

function desk(otel?: object) {
  const model = scriptedModel([
    {
      toolCalls: [{ name: 'orders.get', input: { id: 'PRIVATE-id' } }],
      usage: { inputTokens: 7, outputTokens: 3 },
    },
    { text: 'PRIVATE answer' },
  ]);
  const config = {
    system: 'PRIVATE rules',
    prompt: '$input.question',
    tools: ['orders.get'],
    temperature: 0.2,
  };
  const get = {
    outputSchema: {
      type: 'object',
      properties: { note: {}, email: { type: 'string', 'x-sensitive': true } },
    },
    execute: () => ({ note: 'PRIVATE note', email: 'u1@example.com' }),
  };
  const fail = () => Promise.reject(new Error('PRIVATE cause'));
  return traced(
    {
      main: agent(
        call('try', 'fail', {}, { onError: 'continue' }),
        step('ask', 'llm', { ...config, model: 'flash' }),
      ),
    },
    { otel, steps: llmSteps({ providers: { google: () => model } }), modules: { 'orders.get': get, fail } },
  ).run('main', { question: 'PRIVATE question' });
}

it('nests steps, items, sub-agents and the calls that modules make', async () => {
  const steps = [step('sub', 'call-agent', { agentId: 'inner' }), template('a/b[1]', {})];
  await traced(
    { main: agent(step('each', 'foreach', { items: [1, 2], steps })), inner: agent(call('go', 'outer')) },
    {
      modules: {
        outer: (_: unknown, context: any) => context.call('leaf'),
        leaf: () => new Promise(setImmediate),
      },
    },
  ).run('main');
  const item = (at: string) => [
    at,
    `${at} > step a/b[1]`,
    `${at} > step sub`,
    `${at} > step sub > invoke_agent inner`,
    `${at} > step sub > invoke_agent inner > step go`,
    `${at} > step sub > invoke_agent inner > step go > execute_tool outer`,
    `${at} > step sub > invoke_agent inner > step go > execute_tool outer > execute_tool leaf`,
  ];
  expect(outline()).toEqual([
    'invoke_workflow main',
    'invoke_workflow main > invoke_agent main',
    'step each',
    ...item('step each > item0'),
    ...item('step each > item1'),
  ]);
});

it('ends the span of an item while later items still run', async () => {
  const items = () => spans().filter(({ name }) => name === 'item');
  const work = ({ n }: any) => (n === 0 ? {} : vi.waitFor(() => expect(items()).toHaveLength(1)));
  const steps = [call('work', 'work', { n: '$item' })];
  await traced({ main: agent(step('each', 'foreach', { items: [0, 1], steps })) }, { modules: { work } }).run(
    'main',
  );
  expect(items()).toHaveLength(2);
});

it('describes a model call by the conventions, and uses no name that they lack', async () => {
  await desk({ content: true });
  expect(named('chat flash')).toMatchObject({
    kind: SpanKind.CLIENT,
    attributes: {
      'gen_ai.operation.name': conventions.GEN_AI_OPERATION_NAME_VALUE_CHAT,
      'gen_ai.provider.name': conventions.GEN_AI_PROVIDER_NAME_VALUE_GCP_GEMINI,
      'gen_ai.request.model': 'flash',
      'gen_ai.request.temperature': 0.2,
      'gen_ai.usage.input_tokens': 7,
      'gen_ai.usage.output_tokens': 3,
      'gen_ai.response.finish_reasons': ['tool_call'],
    },
  });
  expect(outline()).toContain('step ask > execute_tool orders.get');
  const used = spans().flatMap(({ attributes }) => [
    ...Object.keys(attributes),
    attributes['gen_ai.operation.name'],
  ]);
  const known: unknown[] = Object.values(conventions);
  expect(used.filter((name) => name && !String(name).startsWith('beddel.') && !known.includes(name))).toEqual(
    [],
  );
});

const exported = () =>
  JSON.stringify(spans().map(({ name, attributes, events, status }) => [name, attributes, events, status]));

it('carries no prompt, value or error message unless asked', async () => {
  await desk();
  expect(exported()).not.toContain('PRIVATE');
  expect(named('execute_tool fail')).toMatchObject({
    status: { code: SpanStatusCode.ERROR },
    attributes: { 'error.type': 'INTERNAL_ERROR' },
  });
});

it('carries content when asked, with sensitive values still hidden', async () => {
  await desk({ content: true });
  const { attributes } = spans().findLast(({ name }) => name === 'chat flash')!;
  expect(JSON.parse(attributes['gen_ai.input.messages'] as string)).toMatchObject([
    { role: 'user', parts: [{ type: 'text', content: 'PRIVATE question' }] },
    {
      role: 'assistant',
      parts: [{ type: 'tool_call', name: 'orders_get', arguments: { id: 'PRIVATE-id' } }],
    },
    { role: 'tool', parts: [{ type: 'tool_call_response', response: { note: 'PRIVATE note' } }] },
  ]);
  expect(JSON.parse(attributes['gen_ai.output.messages'] as string)).toEqual([
    { role: 'assistant', parts: [{ type: 'text', content: 'PRIVATE answer' }], finish_reason: 'stop' },
  ]);
  expect(named('execute_tool fail').status.message).toBe('PRIVATE cause');
  expect(exported()).not.toContain('u1@example.com');
});

it('joins the active span, and only links to one that has ended', async () => {
  const app = traced({ main: agent(template('a', {})) });
  const request = await trace.getTracer('test').startActiveSpan('request', async (span) => {
    await app.run('main');
    span.end();
    await app.run('main');
    return span.spanContext();
  });
  const [during, after] = spans().filter(({ name }) => name === 'invoke_workflow main');
  expect(during!.parentSpanContext).toEqual(request);
  expect(after!.spanContext().traceId).not.toBe(request.traceId);
  expect(after!.links).toMatchObject([{ context: request }]);
});

it('ends its spans at a wait, and begins anew under the same run id', async () => {
  const app = traced(
    { main: agent(call('pay', 'pay')) },
    { modules: { pay: { approval: true, execute: () => ({}) } } },
  );
  const runId = await waiting(app.run('main', {}, { identity: customer }));
  expect(outline()).toContain('step pay > execute_tool pay (waiting)');
  expect([open.size, spans().filter(({ status }) => status.code === SpanStatusCode.ERROR)]).toEqual([0, []]);

  const [approval] = await app.approvals.list({ identity: customer });
  await app.approvals.decide(approval!.id, { approved: true }, { identity: customer });
  await app.run('main', {}, { runId });
  const runs = spans().filter(({ name }) => name === 'invoke_workflow main');
  expect(runs.map(({ attributes }) => [attributes['beddel.run.id'], attributes['beddel.outcome']])).toEqual([
    [runId, 'waiting'],
    [runId, 'ok'],
  ]);
});

it('ends every span of a cancelled run, also of a module that never returns', async () => {
  const controller = new AbortController();
  const hang = () => new Promise(() => controller.abort());
  const each = step('each', 'foreach', { items: [1], steps: [call('hang', 'hang')] });
  await failureOf(
    traced({ main: agent(each) }, { modules: { hang } }).run('main', {}, { signal: controller.signal }),
  );
  expect(outline()).toContain('step each > item0 > step hang > execute_tool hang (cancelled)');
  expect(named('invoke_workflow main').status.code).toBe(SpanStatusCode.UNSET);
});

it('tells the branch that failed from the one that it aborted', async () => {
  const modules = {
    slow: (_: unknown, context: any) => untilAborted(context),
    fail: () => Promise.reject(new Error()),
  };
  const both = step('both', 'parallel', { steps: [call('slow', 'slow'), call('fail', 'fail')] });
  await failureOf(traced({ main: agent(both) }, { modules }).run('main'));
  expect(outline()).toEqual(
    expect.arrayContaining(['step both > step fail (error)', 'step both > step slow (cancelled)']),
  );
});

it('puts attempts under their step, and names the rule of a denial', async () => {
  let attempts = 0;
  const flaky = {
    annotations: { readonly: true },
    execute: () => (++attempts < 2 ? Promise.reject(new Error()) : {}),
  };
  const rules = [
    { callers: ['*'], targets: ['pay'], effect: 'allow', conditions: { roles: ['manager'] } },
    { callers: ['*'], targets: ['pay'], effect: 'deny' },
    { callers: ['*'], targets: ['*'], effect: 'allow' },
  ];
  const main = agent(call('get', 'flaky', {}, { retry: { attempts: 2, backoff: 1 } }), call('pay', 'pay'));
  await failureOf(traced({ main }, { rules, modules: { flaky, pay: () => ({}) } }).run('main'));
  expect(outline().filter((line) => line.includes('execute_tool'))).toEqual([
    'step get > execute_tool flaky',
    'step get > execute_tool flaky (error)',
    'step pay > execute_tool pay (denied)',
  ]);
  expect(named('step get').events).toMatchObject([{ name: 'beddel.step.retry' }]);
  expect(named('execute_tool pay').attributes['beddel.acl.rule']).toBe('1');
});

it('lets go of its spans when the run ends', async () => {
  const held: WeakRef<object>[] = [];
  const watcher = { ...counter, onStart: (span: object) => void held.push(new WeakRef(span)) };
  const tracerProvider = new NodeTracerProvider({ spanProcessors: [watcher] });
  const each = step('each', 'foreach', { items: [1, 2], steps: [template('a', {})] });
  const app = traced({ main: agent(each) }, { otel: { tracerProvider } });
  await app.run('main');
  setFlagsFromString('--expose-gc');
  await new Promise(setImmediate);
  runInNewContext('gc')();
  expect(held.map((span) => span.deref())).toEqual(Array(7).fill(undefined));
  await app.close();
});
