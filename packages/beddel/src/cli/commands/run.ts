import { isResponse } from '@beddel/core-executor/internal';
import { type Beddel, type RunOptions, RunWaitingError } from '@beddel/workflow-engine';
import type { Arguments } from '../arguments/command.ts';
import { readIdentity } from '../arguments/identity.ts';
import { readJson } from '../arguments/json.ts';
import { readRecording } from '../arguments/recording.ts';
import { EXIT } from '../exit.ts';
import { cancellable, stoppable } from '../project/interruption.ts';
import { readStanding } from '../project/run-standing.ts';
import { type OpenApp, withApp } from '../project/with-app.ts';
import { describeBriefly } from '../terminal/describe-run.ts';
import { jsonOf } from '../terminal/json.ts';
import { RunView } from '../terminal/run-view.ts';
import { timeOf } from '../terminal/style.ts';
import { suggest } from '../terminal/suggest.ts';

export async function run(args: Arguments): Promise<number> {
  const [agentId = ''] = args.operands;
  const runId = args.value('run-id');
  const input = await readJson('input', args.value('input') ?? '{}');
  const identity = await readIdentity(args);
  const recording = await readRecording(args);

  const work = async (open: OpenApp): Promise<number> => {
    const { app, screen } = open;
    const view = new RunView(screen);
    const onEvent = args.has('quiet') ? undefined : view.show.bind(view);
    const attend = async (options: RunOptions): Promise<number> => {
      try {
        return await print(
          await app.run(agentId, input, { identity, onEvent, ...options }).finally(() => screen.close()),
        );
      } catch (error) {
        if (!RunWaitingError.isInstance(error)) throw error;
        screen.line(describeBriefly(await readStanding(open, error.runId), args).join('\n'));
        return EXIT.waiting;
      } finally {
        if (options.runId !== undefined) await recording?.saveIfEnded(open, options.runId);
      }
    };

    if (runId === undefined)
      return cancellable(open, (signal) => attend({ signal, runId: recording && crypto.randomUUID() }));
    if (await isHeld(app, runId)) {
      screen.line(
        `Another process has this run. If it has died, this one takes over within ${timeOf(app.limits.lease)}.`,
      );
    }
    return stoppable(open, suggest(args, 'run', agentId, '--run-id', runId), () => attend({ runId }));
  };
  return withApp(args, work, runId === undefined ? recording?.prepare(agentId) : undefined);
}

/** Whatever keeps this from being known is reported by the run itself. */
function isHeld(app: Beddel, runId: string): Promise<boolean> {
  return app.runs.get(runId).then(
    ({ status }) => status === 'running',
    () => false,
  );
}

/** A custom primitive may answer with a `Response`, whose body is then the result. */
async function print(result: unknown): Promise<number> {
  if (!isResponse(result)) {
    process.stdout.write(`${jsonOf(result, 2)}\n`);
    return EXIT.ok;
  }
  for await (const chunk of result.body ?? []) process.stdout.write(chunk);
  return result.ok ? EXIT.ok : EXIT.failed;
}
