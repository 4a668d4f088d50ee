import { CancelledError, Context } from '@beddel/core-executor';
import type { BeddelOptions, RespondOptions, RunOptions } from '../contract/app.ts';
import type { Streams } from '../contract/durable.ts';
import type { RunEvent } from '../contract/events.ts';
import { continueChat, replayChat } from '../durable/chat-streams.ts';
import { launch, launchOrJoin } from '../durable/launch.ts';
import { Recovery } from '../durable/recovery.ts';
import { Runner } from '../durable/runner.ts';
import { currentRun } from '../durable/threads.ts';
import { newestOnly } from '../durable/turn.ts';
import { Engine } from '../engine/engine.ts';
import type { Program } from '../load/library.ts';
import { explain } from '../run/failure.ts';
import { Run } from '../run/run.ts';
import type { Success } from '../stream/ending.ts';
import { Outlet } from '../stream/outlet.ts';
import { chatKey } from '../values/owner.ts';

/** Sends each call its way: straight to the interpreter, or through the journal first. */
export class Dispatcher {
  readonly engine: Engine;
  readonly runner: Runner;
  readonly recovery: Recovery;

  constructor(options: BeddelOptions) {
    this.engine = new Engine(options);
    this.runner = new Runner(this.engine);
    this.recovery = new Recovery(this.runner);
  }

  /** For a script. */
  run(program: Program, input: unknown, options: RunOptions): Promise<Success> {
    const { engine, runner } = this;
    const { identity, signal, chatId, traceId, onEvent } = options;
    if (!program.journaled) {
      return engine.execute(
        program,
        new Run(engine, program, input, { identity, signal, chatId, traceId, listeners: [onEvent] }),
      );
    }
    const following = { caller: Context.create({ signal }), occasion: runner.occasion(onEvent) };
    return launch(
      runner,
      { runId: crypto.randomUUID(), program, input, identity, chatId, traceId, bound: true },
      following,
    );
  }

  /** For a script that names the run. The file is read only if there is no such run yet. */
  runAs(runId: string, agentId: string, input: unknown, options: RunOptions): Promise<Success> {
    const { engine, runner } = this;
    const { identity, signal, chatId, traceId, onEvent } = options;
    const load = async (): Promise<Program> => {
      if (identity) await engine.rates.admit(identity);
      return (await engine.library()).load(agentId, false);
    };
    const following = { caller: Context.create({ signal }), occasion: runner.occasion(onEvent) };
    return launchOrJoin(
      runner,
      { runId, agentId, load, input, identity, chatId, traceId, bound: true },
      following,
    );
  }

  /** For a remote caller: a stream as soon as there is one, while the run goes on inside it; or else the result. */
  serve(program: Program, input: unknown, options: RespondOptions): Promise<unknown> {
    const { engine } = this;
    const { identity, signal, chatId, chat = false } = options;
    const { outlet, listeners, traceId } = this.#attend(options, chat || !program.journaled);

    if (program.journaled) {
      void outlet.deliver(this.#serveJournaled(program, input, { ...options, traceId }, outlet, listeners));
      return outlet.answer;
    }
    const run = new Run(engine, program, input, {
      identity,
      signal,
      chatId,
      traceId,
      listeners,
      sink: outlet,
      watched: true,
    });
    outlet.onLeave(() => run.cancel());
    outlet.send({ type: 'start' });
    if (!program.agent.checked?.responds) outlet.beginSoon();
    void outlet.deliver(engine.execute(program, run));
    return outlet.answer;
  }

  /** For a chat client that has answered approvals: the rest of that message. */
  async takeAnswers(input: unknown, options: RespondOptions): Promise<Response> {
    const { runner, recovery } = this;
    const { identity, signal } = options;
    const { outlet, listeners } = this.#attend(options, true);
    const following = { caller: callerOf(outlet, signal), occasion: runner.occasion(...listeners) };
    void outlet.deliver(continueChat(runner, recovery, { input, identity, outlet }, following));
    return (await outlet.answer) as Response;
  }

  /** Where a remote caller's answer goes, and who hears its run. */
  #attend(
    { onEvent, trace, chat = false, traceId = crypto.randomUUID() }: RespondOptions,
    eager: boolean,
  ): { outlet: Outlet; listeners: RespondOptions['onEvent'][]; traceId: string } {
    const outlet = new Outlet({
      chat,
      eager,
      explain: (error) => explain(error, traceId, this.engine.logger),
    });
    const tracer = (data: RunEvent): void => {
      if (data.type !== 'reply.text') outlet.send({ type: 'data-trace', data, transient: true });
    };
    return { outlet, listeners: [onEvent, trace ? tracer : undefined], traceId };
  }

  async #serveJournaled(
    program: Program,
    given: unknown,
    { identity, signal, chatId, traceId, onStore }: RespondOptions,
    outlet: Outlet,
    listeners: readonly RespondOptions['onEvent'][],
  ): Promise<Success> {
    const { runner } = this;
    const following = { caller: callerOf(outlet, signal), occasion: runner.occasion(...listeners) };
    const { durable, memory } = program.agent.header.written;
    const input = memory && chatId === undefined ? newestOnly(given) : given;
    const runId = crypto.randomUUID();
    const onStored = (): void => {
      onStore?.();
      outlet.beginSoon();
    };
    outlet.send({ type: 'start', messageId: runId });
    const follower = { cursor: 0, send: outlet.send.bind(outlet) };
    return launch(
      runner,
      { runId, program, input, identity, chatId, traceId, bound: !durable, onStored },
      { ...following, follower },
    );
  }

  streams(): Streams {
    const { runner } = this;
    return {
      resume: async (chatId, { identity, signal } = {}) => {
        const run = await currentRun(runner, chatKey(chatId, identity));
        if (!run) return undefined;
        const { outlet } = this.#attend({ chat: true, traceId: run.id }, true);
        void outlet.deliver(
          replayChat(runner, run, outlet, {
            caller: callerOf(outlet, signal),
            occasion: runner.occasion(),
          }),
        );
        return (await outlet.answer) as Response;
      },

      async cancel(chatId, { identity } = {}) {
        const run = await currentRun(runner, chatKey(chatId, identity));
        if (run) await runner.cancel(run.id);
        return run !== undefined;
      },
    };
  }
}

/** A context that aborts when the client leaves, whichever way that is noticed. */
function callerOf(outlet: Outlet, signal: AbortSignal | undefined): Context {
  const caller = Context.create({ signal }).branch();
  outlet.onLeave(() => caller.abort(new CancelledError()));
  return caller;
}
