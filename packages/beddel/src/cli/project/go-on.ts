import type { Arguments } from '../arguments/command.ts';
import { describeBriefly } from '../terminal/describe-run.ts';
import { type Format, printJson, printLines } from '../terminal/report.ts';
import { suggest } from '../terminal/suggest.ts';
import { stoppable } from './interruption.ts';
import { readRun } from './run-details.ts';
import { readStanding } from './run-standing.ts';
import type { OpenApp } from './with-app.ts';

/** Stays with a run that has just been answered, until it ends or waits again, and reports how it stands. */
export function goOn(open: OpenApp, runId: string, args: Arguments, format: Format): Promise<number> {
  return stoppable(open, suggest(args, 'runs', 'recover'), async () => {
    if (!open.dispatches) await open.app.runs.advance(runId);
    return format === 'json'
      ? printJson(await readRun(open.app, runId))
      : printLines(describeBriefly(await readStanding(open, runId), args));
  });
}
