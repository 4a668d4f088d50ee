import { Context, ModuleNotFoundError } from '@beddel/core-executor';
import { codeOf } from '../contract/errors.ts';
import type { Remote } from '../contract/remote.ts';
import { BRIEF, findRun } from '../durable/find-run.ts';
import { follow } from '../durable/follow.ts';
import { launch } from '../durable/launch.ts';
import type { Runner } from '../durable/runner.ts';
import { newestOnly } from '../durable/turn.ts';
import type { Library, Program } from '../load/library.ts';
import { Run } from '../run/run.ts';
import { AGENT_PREFIX } from '../values/agent-prefix.ts';
import { Answer } from './answer.ts';
import { offerOf } from './offer.ts';

export function remoteOf(runner: Runner): Remote {
  const { engine } = runner;
  const { exposeModules = [] } = engine.options;

  function load(library: Library, id: string): Program {
    if (id.startsWith(AGENT_PREFIX)) return library.load(id.slice(AGENT_PREFIX.length), true);
    if (!exposeModules.includes(id)) throw new ModuleNotFoundError(id);
    return library.loadModule(id);
  }

  return {
    async offers({ identity } = {}) {
      const library = await engine.library();
      const caller = Context.create({ identity });
      const agents = library.catalog.agents.names().map((id) => AGENT_PREFIX + id);
      return [...new Set([...agents, ...exposeModules])].flatMap((id) => {
        try {
          return offerOf(load(library, id), caller);
        } catch (error) {
          if (codeOf(error) !== 'AGENT_NOT_FOUND')
            engine.logger.error(`beddel: \`${id}\` is not offered`, error);
          return [];
        }
      });
    },

    async call(id, given, { identity, signal, traceId } = {}) {
      const program = load(await engine.library(), id);
      await engine.rates.admit(identity);
      const { durable, memory } = program.agent.header.written;
      const input = memory ? newestOnly(given) : given;
      const answer = new Answer();
      const caller = Context.create({ identity, signal });
      // The executor refuses and reports a call that is not allowed, and nothing is stored for it.
      if (!program.journaled || !program.executor.allows(id, caller)) {
        const run = new Run(engine, program, input, { identity, signal, traceId, sink: answer });
        return answer.of(await engine.execute(program, run));
      }
      const request = { runId: crypto.randomUUID(), program, input, identity, traceId, bound: !durable };
      return answer.of(
        await launch(runner, request, { caller, occasion: runner.occasion(), follower: answer }),
      );
    },

    async outcome(runId, { identity, signal } = {}) {
      // Refuses a run that is not the caller's.
      await findRun(runner, runId, { identity }, BRIEF);
      const answer = new Answer();
      const following = { caller: Context.create({ signal }), occasion: runner.occasion(), follower: answer };
      return answer.of(await follow(runner, runId, following));
    },
  };
}
