import type { RunEvent } from '@beddel/workflow-engine';
import { type Span, SpanStatusCode, type Tracer } from '@opentelemetry/api';
import { type CallEnd, type CallStart, describeCall, describeOutcome } from '../conventions/calls.ts';
import { inputContent, outputContent } from '../conventions/content.ts';
import { type Node, SpanTree } from './span-tree.ts';

type EventOf<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;

/** The spans of one run, from its start or its resumption until it ends or has to wait. */
export class RunSpans {
  readonly #tree: SpanTree;
  readonly #content: boolean;
  readonly #steps: Map<string, Node> = new Map();
  readonly #calls: Map<string, Node> = new Map();

  constructor(tracer: Tracer, content: boolean, { agentId, runId, traceId }: EventOf<'run.start'>) {
    this.#content = content;
    this.#tree = new SpanTree(tracer, `invoke_workflow ${agentId}`, {
      attributes: {
        'gen_ai.operation.name': 'invoke_workflow',
        'gen_ai.workflow.name': agentId,
        'beddel.run.id': runId,
        'beddel.trace.id': traceId,
      },
    });
  }

  hear(event: RunEvent): void {
    switch (event.type) {
      case 'step.start':
        this.#startStep(event);
        break;
      case 'step.end':
        this.#endStep(event);
        break;
      case 'call.start':
        this.#startCall(event);
        break;
      case 'call.end':
        this.#endCall(event);
        break;
      case 'step.retry':
      case 'model.retry':
        this.#tree.around(event.path).span.addEvent(`beddel.${event.type}`, {
          'beddel.attempt': event.attempt,
          'beddel.wait': event.wait,
          'error.type': 'code' in event ? event.code : undefined,
        });
        break;
      case 'run.end':
        settle(this.#tree.root.span, event.outcome, event.code);
        this.abandon();
    }
  }

  /** Ends whatever is still open. */
  abandon(): void {
    this.#tree.closeAll((span) => settle(span, 'cancelled'));
  }

  #startStep({ path, stepId, stepType, agentId, line }: EventOf<'step.start'>): void {
    const attributes = {
      'beddel.path': path,
      'beddel.agent.id': agentId,
      'beddel.step.id': stepId,
      'beddel.step.type': stepType,
      'beddel.step.line': line,
    };
    this.#steps.set(path, this.#tree.open(`step ${stepId}`, { attributes }, this.#tree.above(path), path));
  }

  #endStep({ path, outcome, code }: EventOf<'step.end'>): void {
    const node = this.#steps.get(path);
    if (!node) return;
    this.#steps.delete(path);
    settle(node.span, outcome, code);
    this.#tree.close(node);
  }

  #startCall(event: CallStart): void {
    const { path, parentId = '', callId } = event;
    // A call that a module's own code makes has no path.
    const parent =
      path === undefined ? (this.#calls.get(parentId) ?? this.#tree.root) : this.#tree.around(path);
    const { name, ...options } = describeCall(event);
    const node = this.#tree.open(name, options, parent, path);
    this.#calls.set(callId, node);
    if (this.#content && node.span.isRecording()) node.span.setAttributes(inputContent(event));
  }

  #endCall(event: CallEnd): void {
    const node = this.#calls.get(event.callId);
    if (!node) return;
    this.#calls.delete(event.callId);
    const { span } = node;
    span.setAttributes(describeOutcome(event));
    if (this.#content && event.outcome === 'ok' && span.isRecording())
      span.setAttributes(outputContent(event));
    // A message may quote a value.
    settle(span, event.outcome, event.error?.code, this.#content ? event.error?.message : undefined);
    this.#tree.close(node);
  }
}

/** A wait and a cancellation are no errors, so neither sets off an alert. */
function settle(span: Span, outcome: string, code?: string, message?: string): void {
  const cancelled = code === 'CANCELLED';
  span.setAttribute('beddel.outcome', cancelled ? 'cancelled' : outcome);
  if (code !== undefined && !cancelled)
    span.setAttribute('error.type', code).setStatus({ code: SpanStatusCode.ERROR, message });
}
