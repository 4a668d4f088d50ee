import { RUN_STATUSES } from '@beddel/workflow-engine/internal';
import { readChoice } from '../arguments/choice.ts';
import type { Arguments } from '../arguments/command.ts';
import { readJson } from '../arguments/json.ts';
import { readPaging } from '../arguments/paging.ts';
import { readRecording } from '../arguments/recording.ts';
import { UsageError } from '../exit.ts';
import { goOn } from '../project/go-on.ts';
import { stoppable } from '../project/interruption.ts';
import { readRun, standingOf } from '../project/run-details.ts';
import { withApp } from '../project/with-app.ts';
import { describeStanding, headline } from '../terminal/describe-run.ts';
import { columns, nextPage, readFormat, reportFor } from '../terminal/report.ts';
import { drawRun } from '../terminal/run-tree.ts';
import { count, oneLine } from '../terminal/style.ts';
import { suggest } from '../terminal/suggest.ts';

export async function list(args: Arguments): Promise<number> {
  const report = reportFor(args);
  const query = { ...readPaging(args), status: readChoice(args, 'status', RUN_STATUSES) };
  return withApp(args, async ({ app }) => {
    const page = await app.runs.list(query);
    const rows = page.runs.map(({ id, agentId, status, createdAt, updatedAt }) =>
      [id, agentId, status, createdAt, updatedAt].map(oneLine),
    );
    return report(page, () =>
      rows.length === 0
        ? ['No runs.']
        : [...columns([['RUN', 'AGENT', 'STATUS', 'STARTED', 'UPDATED'], ...rows]), ...nextPage(page.next)],
    );
  });
}

export async function show(args: Arguments): Promise<number> {
  const report = reportFor(args);
  const [runId = ''] = args.operands;
  const recording = await readRecording(args);
  return withApp(args, async (open) => {
    const run = await readRun(open.app, runId);
    await recording?.save(open, runId);
    return report(run, () => [
      `${headline(run)} It started at ${run.createdAt}.`,
      '',
      ...drawRun(run, args.has('all')),
      ...describeStanding(standingOf(run), args),
    ]);
  });
}

export async function cancel(args: Arguments): Promise<number> {
  const report = reportFor(args);
  const [runId = ''] = args.operands;
  return withApp(args, async ({ app }) => {
    const run = await app.runs.cancel(runId);
    const note = {
      running: ' It stops when the process that has it next writes, or renews its lease.',
      done: ' There was nothing left to cancel.',
      failed: ' There was nothing left to cancel.',
    }[run.status as string];
    return report(run, () => [headline(run) + (note ?? '')]);
  });
}

export async function resolve(args: Arguments): Promise<number> {
  const format = readFormat(args);
  const [runId = '', path = ''] = args.operands;
  const written = args.value('result');
  if (args.has('retry') === (written !== undefined)) {
    throw new UsageError(
      'give either `--retry` or `--result`',
      "`--retry` if the call did not have its effect, and `--result` with the module's output if it did",
    );
  }
  const answer =
    written === undefined ? { retry: true as const } : { result: await readJson('result', written) };
  return withApp(args, async (open) => {
    await open.app.runs.resolve(runId, { path, ...answer });
    open.screen.line('Resolved.');
    return goOn(open, runId, args, format);
  });
}

export async function recover(args: Arguments): Promise<number> {
  const report = reportFor(args);
  return withApp(args, (open) =>
    stoppable(open, suggest(args, 'runs', 'recover'), async () => {
      const counts = await open.app.recover();
      return report(counts, () => [
        `Took up ${count(counts.continued, 'run')}, and deleted ${counts.deleted}.`,
      ]);
    }),
  );
}
