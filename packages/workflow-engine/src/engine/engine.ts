import { type Awaitable, Executor, type Logger, ModuleError, Suspension } from '@beddel/core-executor';
import { directoryOf, moduleDirectory, toolDirectory } from '../check/catalog.ts';
import type { BeddelOptions } from '../contract/app.ts';
import { callerError, codeOf } from '../contract/errors.ts';
import { type Limits, resolveLimits } from '../contract/limits.ts';
import type { RunStore } from '../contract/store.ts';
import { AgentFolder } from '../load/agent-files.ts';
import { Library, type Program } from '../load/library.ts';
import type { Recorder } from '../run/recorder.ts';
import type { Run } from '../run/run.ts';
import { StepFrame } from '../run/step-frame.ts';
import { checkPrices } from '../spending/budget.ts';
import { Rates } from '../spending/rates.ts';
import type { Success } from '../stream/ending.ts';
import { stepTypeDirectory } from './step-types.ts';

/** One set of options at work: the agents that are loaded, and the runs that are going. */
export class Engine {
  readonly agentsPath: string;
  readonly limits: Limits;
  readonly logger: Logger;
  readonly rates: Rates;
  readonly store: RunStore | undefined;
  readonly options: BeddelOptions;
  #library: Awaitable<Library> | undefined;
  #running = 0;

  constructor(options: BeddelOptions) {
    this.agentsPath = options.agentsPath ?? 'src/agents';
    this.limits = resolveLimits(options.limits);
    this.logger = options.logger ?? console;
    this.options = options;
    this.rates = new Rates(this.limits, options.store);
    this.store = options.store ?? options.defaultStore;
    checkPrices(options.prices);
  }

  library(): Awaitable<Library> {
    const { executor } = this.options;
    this.#library ??=
      typeof executor === 'function'
        ? this.#awaitExecutor(executor)
        : this.#open(executor ?? new Executor({ logger: this.logger }));
    return this.#library;
  }

  async #awaitExecutor(make: () => Awaitable<Executor>): Promise<Library> {
    try {
      this.#library = this.#open(await Promise.resolve().then(make));
      return this.#library;
    } catch (error) {
      this.#library = undefined;
      throw error;
    }
  }

  #open(executor: Executor): Library {
    const options = this.options;
    const names = {
      executor,
      acl: executor.acl,
      limits: this.limits,
      env: options.env ?? [],
      stepTypes: stepTypeDirectory(options),
      modules: moduleDirectory(executor),
      tools: toolDirectory(options.tools, options.steps),
      callbacks: directoryOf(options.callbacks),
      prices: directoryOf(options.prices),
    };
    const folder = new AgentFolder(this.agentsPath, this.limits.yamlBytes);
    return new Library(folder, names, options.reload ?? process.env.NODE_ENV !== 'production');
  }

  /** How many more runs this instance can take. */
  get room(): number {
    return this.limits.runs - this.#running;
  }

  /** Calls the run's first agent through the executor, like any other module. */
  async execute({ agent }: Program, run: Run, recorder?: Recorder): Promise<Success> {
    if (this.room <= 0) {
      throw callerError(
        'TOO_MANY_RUNS',
        `The server already has ${this.limits.runs} runs going. Try again shortly.`,
      );
    }
    const agentId = agent.id;
    const started = run.listening ? performance.now() : 0;
    this.#running++;
    run.emit({ type: 'run.start', agentId });
    try {
      const frame = StepFrame.outermost(run, recorder);
      const { callee, standsFor } = agent;
      const result = await (standsFor
        ? frame.ungoverned(callee, '', () => frame.enterStep('call').call(standsFor, run.input))
        : frame.call(callee, run.input));
      if (run.listening)
        run.emit({ type: 'run.end', agentId, outcome: 'ok', duration: performance.now() - started });
      const { streamed, finishReason } = run.endReply();
      return {
        result,
        vault: run.vault,
        explicit: agent.header.written.return !== undefined,
        streamed,
        finishReason,
      };
    } catch (error) {
      const duration = performance.now() - started;
      run.endReply();
      if (Suspension.isInstance(error)) run.emit({ type: 'run.end', agentId, outcome: 'waiting', duration });
      else run.emit({ type: 'run.end', agentId, outcome: 'error', duration, code: codeOf(error) });
      if (refusesInputOf((agent.standsFor ?? agent.callee).id, error)) error.expose = true;
      throw error;
    } finally {
      this.#running--;
    }
  }
}

function refusesInputOf(moduleId: string, error: unknown): error is ModuleError {
  if (!ModuleError.isInstance(error) || error.code !== 'SCHEMA_VALIDATION_ERROR') return false;
  return error.details.moduleId === moduleId && error.details.phase === 'input';
}
