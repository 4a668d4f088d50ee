import { isResponse, toJson } from '@beddel/core-executor/internal';
import type { AgentResult } from '../contract/agent-types.ts';
import type { Beddel, BeddelOptions, RunOptions } from '../contract/app.ts';
import { RunWaitingError } from '../contract/errors.ts';
import { refuseMisspeltOptions } from '../contract/option-names.ts';
import { approvalsOf } from '../durable/approvals.ts';
import { answersApprovals } from '../durable/chat-streams.ts';
import { reveal } from '../durable/reveal.ts';
import { runsOf } from '../durable/runs.ts';
import { threadsOf } from '../durable/threads.ts';
import { Library } from '../load/library.ts';
import { remoteOf } from '../remote/remote.ts';
import { explain } from '../run/failure.ts';
import { Dispatcher } from './dispatcher.ts';

const OPTIONS: readonly (keyof BeddelOptions)[] = [
  'agentsPath',
  'executor',
  'steps',
  'primitives',
  'tools',
  'callbacks',
  'env',
  'onEvent',
  'logger',
  'limits',
  'reload',
  'prices',
  'store',
  'defaultStore',
  'scheduler',
  'retention',
  'onApproval',
  'refreshIdentity',
  'waitUntil',
  'maxDuration',
  'exposeModules',
];

/** An app's agents, for scripts, jobs and tests. Nothing is read or opened until the first call. */
export function createBeddel(options: BeddelOptions = {}): Beddel {
  refuseMisspeltOptions(options, OPTIONS);
  const dispatcher = new Dispatcher(options);
  const { engine, runner, recovery } = dispatcher;
  return {
    limits: engine.limits,
    runs: runsOf(runner, recovery),
    remote: remoteOf(runner),
    approvals: approvalsOf(runner, recovery),
    threads: threadsOf(runner),
    streams: dispatcher.streams(),

    async run(agentId: string, input: unknown = {}, runOptions: RunOptions = {}): Promise<AgentResult> {
      const { runId, identity } = runOptions;
      // A named run may be one that is only being read again.
      const counted = identity && runId === undefined && engine.rates.admit(identity);
      if (counted) await counted;
      const loading = engine.library();
      const library = loading instanceof Library ? loading : await loading;
      const { result, vault } = await (runId === undefined
        ? dispatcher.run(library.load(agentId, false), input, runOptions)
        : dispatcher.runAs(runId, agentId, input, runOptions));
      return vault ? vault.unseal(result) : result;
    },

    async respond(agentId, input, respondOptions = {}) {
      // An answer goes to the run that asked, whatever has become of the agent's file. It starts no run.
      if (respondOptions.chat && answersApprovals(input))
        return dispatcher.takeAnswers(input, respondOptions);
      const program = (await engine.library()).load(agentId, true);
      if (engine.limits.rate) {
        respondOptions.onStore?.();
        await engine.rates.admit(respondOptions.identity);
      }
      try {
        const answer = await dispatcher.serve(program, input, respondOptions);
        if (isResponse(answer)) return answer;
        return new Response(toJson(answer), { headers: { 'content-type': 'application/json' } });
      } catch (error) {
        if (!RunWaitingError.isInstance(error)) throw error;
        return Response.json({ runId: error.runId, status: error.status }, { status: 202 });
      }
    },

    explain: (error, traceId) => explain(error, traceId, engine.logger),
    check: async () => (await engine.library()).survey().diagnostics,
    reveal: (placeholder, caller) => reveal(runner, placeholder, caller),
    recover: () => recovery.recover(),
    async close() {
      try {
        await runner.close();
      } finally {
        await Promise.all((options.steps ?? []).map((step) => step.close?.()));
      }
    },
  };
}
