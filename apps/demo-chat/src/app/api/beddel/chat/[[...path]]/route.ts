import { handler } from '../../../../../handler.ts';
import { forgetDeletedRuns } from '../../../../../traces.ts';

// The chat, its stream, threads, runs, approvals and sealed values.
export { handler as GET, handler as POST };

/** A deleted chat takes its traces along. */
export async function DELETE(
  request: Request,
  context: RouteContext<'/api/beddel/chat/[[...path]]'>,
): Promise<Response> {
  const response = await handler(request, context);
  if (response.status === 204) await forgetDeletedRuns(handler.app);
  return response;
}
