import { ModuleError } from '@beddel/core-executor';
import { optionsForRecording, recordCase } from '@beddel/workflow-engine/cases';
import type { Arguments } from '../arguments/command.ts';
import { UsageError } from '../exit.ts';
import { suggest } from '../terminal/suggest.ts';
import { requireCaseName } from './case-files.ts';
import type { OpenApp, Prepare } from './with-app.ts';

/** What `--record` asks for. Made before the run, so that a wrong name costs no token. */
export class Recording {
  readonly #file: string;
  readonly #args: Arguments;

  constructor(file: string, args: Arguments) {
    this.#file = requireCaseName(file);
    this.#args = args;
  }

  prepare(agentId: string): Prepare {
    return (options) => optionsForRecording(options, agentId);
  }

  async save({ options, screen }: OpenApp, runId: string): Promise<void> {
    try {
      await recordCase(this.#file, runId, options);
    } catch (error) {
      if (ModuleError.isInstance(error) || !(error instanceof Error && 'syscall' in error)) throw error;
      throw new UsageError(`cannot write ${this.#file}: ${error.message}`);
    }
    screen.line(`Recorded ${this.#file}.`);
  }

  /** After `beddel run`, however that went. A run that failed makes a case too. */
  async saveIfEnded(open: OpenApp, runId: string): Promise<void> {
    const status = await open.app.runs.get(runId).then(
      (run) => run.status,
      () => 'refused',
    );
    if (status === 'done' || status === 'failed') return this.save(open, runId);
    const later = suggest(this.#args, 'runs', 'show', runId, '--record', this.#file);
    const goesOn = status !== 'refused' && status !== 'cancelled';
    open.screen.line(`Nothing was recorded${goesOn ? ` yet. Once the run has ended:\n  ${later}` : '.'}`);
  }
}
