import type { Arguments } from '../arguments/command.ts';
import { describeStanding, headline } from '../terminal/describe-run.ts';
import type { Report } from '../terminal/report.ts';
import { suggest } from '../terminal/suggest.ts';
import { stoppable } from './interruption.ts';
import { readRun } from './run-details.ts';
import type { OpenApp } from './with-app.ts';

/** Stays with a run that has just been answered, until it ends or waits again, and reports how it stands. */
export function goOn(open: OpenApp, runId: string, args: Arguments, report: Report): Promise<number> {
  return stoppable(open, suggest(args, 'runs', 'recover'), async () => {
    if (!open.dispatches) await open.app.runs.advance(runId);
    const run = await readRun(open.app, runId);
    return report(run, () => [headline(run), ...describeStanding(run, args)]);
  });
}
