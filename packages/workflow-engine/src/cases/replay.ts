import { DiagnosticError } from '@beddel/yaml-source';
import type { BeddelOptions } from '../contract/app.ts';
import { codeOf } from '../contract/errors.ts';
import type { Engine } from '../engine/engine.ts';
import { readCase, writeCase } from './case-file.ts';
import { compare, type Difference } from './compare.ts';
import { offstage, play } from './play.ts';

export interface CaseReport {
  /** `changed` can be accepted with `update`, which makes it `updated`. `stale` needs a new recording. */
  readonly status: 'passed' | 'changed' | 'updated' | 'stale';
  readonly agentId: string;
  readonly differences: readonly Difference[];
}

/** Replays case files against an app's agents as they are now, with no key, network, store or side effect. */
export class CasePlayer {
  readonly #engine: Engine;

  constructor(options: BeddelOptions) {
    this.#engine = offstage(options);
  }

  /** Rejects if the case or its agent cannot be loaded. */
  async replay(file: string, { update = false }: { update?: boolean | undefined } = {}): Promise<CaseReport> {
    const { content, document } = readCase(file);
    const agentId = content.agent;
    const library = await this.#engine.library();
    let program: ReturnType<typeof library.load>;
    try {
      program = library.load(agentId, false);
    } catch (error) {
      if (codeOf(error) !== 'AGENT_NOT_FOUND') throw error;
      const { message } = error as Error;
      const place = document.locate(['agent']);
      throw new DiagnosticError(
        [{ ...place, severity: 'error', code: 'unknown-agent', message }],
        'CASE_INVALID',
      );
    }

    const played = await play(content, program, this.#engine);
    const differences = compare(content, played, document);
    if (played.gaps.size > 0) return { status: 'stale', agentId, differences };
    if (differences.length === 0) return { status: 'passed', agentId, differences };
    if (update) writeCase(file, played.content);
    return { status: update ? 'updated' : 'changed', agentId, differences };
  }
}
