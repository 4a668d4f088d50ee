import { handler } from '../../../../handler.ts';
import { identify } from '../../../../identify.ts';
import { hasRun, readEvents } from '../../../../traces.ts';

/** Gives a run's owner its events. They hold prompts and internal errors: in a real app, keep them for staff. */
export async function GET(
  request: Request,
  { params }: RouteContext<'/api/traces/[runId]'>,
): Promise<Response> {
  const { runId } = await params;
  if (!(await hasRun(handler.app, runId, { identity: identify(request) }))) {
    return Response.json(
      { error: { code: 'RUN_NOT_FOUND', message: 'There is no such run.' } },
      { status: 404 },
    );
  }
  return Response.json(readEvents(runId), { headers: { 'cache-control': 'no-store' } });
}
