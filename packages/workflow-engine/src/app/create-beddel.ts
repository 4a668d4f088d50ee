import type { AgentResult } from '../contract/agent-types.ts';
import type { Beddel, BeddelOptions, RunOptions } from '../contract/app.ts';
import { Library } from '../load/library.ts';
import { explain } from '../run/failure.ts';
import { Engine } from './engine.ts';
import { serve } from './serve.ts';

/** An app's agents, for scripts, jobs and tests. Nothing is read until the first call. */
export function createBeddel(options: BeddelOptions = {}): Beddel {
  const engine = new Engine(options);
  return {
    limits: engine.limits,

    async run(agentId: string, input: unknown = {}, runOptions: RunOptions = {}): Promise<AgentResult> {
      const library = engine.library();
      const program = (library instanceof Library ? library : await library).load(agentId, false);
      return await engine.execute(program, engine.prepare(program, input, runOptions));
    },

    async respond(agentId, input, respondOptions = {}) {
      const program = (await engine.library()).load(agentId, true);
      const answer = await serve(engine, program, input, respondOptions);
      return answer instanceof Response ? answer : Response.json(answer);
    },

    explain: (error, traceId) => explain(error, traceId, engine.logger),

    async check() {
      return (await engine.library()).survey().diagnostics;
    },
  };
}
