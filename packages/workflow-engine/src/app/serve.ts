import type { RespondOptions } from '../contract/app.ts';
import type { RunEvent } from '../contract/events.ts';
import type { Program } from '../load/library.ts';
import { explain } from '../run/failure.ts';
import type { ChunkSink } from '../stream/chunks.ts';
import { SseStream } from '../stream/sse-stream.ts';
import type { Engine } from './engine.ts';

/** How long a chat client is kept waiting so that a quick failure can still have its HTTP status. */
const STATUS_GRACE = 300;

/** Gives a stream as soon as there is one, while the run goes on inside it; or else the run's result. */
export function serve(
  engine: Engine,
  program: Program,
  input: unknown,
  options: RespondOptions,
): Promise<unknown> {
  const { promise, resolve, reject } = Promise.withResolvers<unknown>();
  const { checked, header } = program.agent;
  const stream = new SseStream();
  let begun = false;
  const sink: ChunkSink = {
    send: (chunk) => stream.send(chunk),
    begin(): void {
      if (begun) return;
      begun = true;
      clearTimeout(grace);
      resolve(stream.toResponse(() => run.cancel()));
    },
    get backlog(): Promise<void> | undefined {
      return stream.backlog;
    },
  };
  const tracer = (data: RunEvent): void => {
    if (data.type !== 'reply.text') stream.send({ type: 'data-trace', data, transient: true });
  };
  const grace = options.chat && !checked?.responds ? setTimeout(sink.begin, STATUS_GRACE) : undefined;
  const run = engine.prepare(program, input, options, sink, options.trace ? tracer : undefined);

  stream.send({ type: 'start' });
  engine
    .execute(program, run)
    .then((result) => {
      if (!begun && (!options.chat || result instanceof Response)) return resolve(result);
      run.reply.finish(result, header.written.return !== undefined);
      sink.begin();
    })
    .catch((error: unknown) =>
      begun ? run.reply.fail(explain(error, run.traceId, run.logger)) : reject(error),
    )
    .finally(() => {
      clearTimeout(grace);
      stream.end();
    });
  return promise;
}
