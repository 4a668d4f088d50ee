import type { RunListener } from '@beddel/workflow-engine';
import { type TracerProvider, trace } from '@opentelemetry/api';
import { RunSpans } from './spans/run-spans.ts';

export interface OtelOptions {
  /** Default: the one that is registered globally, whenever that happens. */
  tracerProvider?: TracerProvider;
  /** Adds prompts, answers, the values of calls and error messages. What is sensitive stays redacted. */
  content?: boolean;
}

/** A listener for `onEvent` that turns each run into a tree of spans, under the span that is active at its start. */
export function otelListener({ tracerProvider, content }: OtelOptions = {}): RunListener {
  const runs = new Map<string, RunSpans>();
  return (event) => {
    if (event.type === 'run.start') {
      // Two stretches of one run overlap only if the first has lost its hold on it.
      runs.get(event.runId)?.abandon();
      const tracer = (tracerProvider ?? trace).getTracer('@beddel/otel');
      runs.set(event.runId, new RunSpans(tracer, content === true, event));
    } else {
      // An aborted branch may report after its run has ended, when its spans have too.
      runs.get(event.runId)?.hear(event);
      if (event.type === 'run.end') runs.delete(event.runId);
    }
  };
}
