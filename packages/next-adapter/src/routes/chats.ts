import { ModuleError } from '@beddel/core-executor';
import { noContent, privateJson } from '../answer/private.ts';
import { pagingOf } from '../request/paging.ts';
import type { Exchange } from './route.ts';

export async function listThreads({ app, request, identity }: Exchange): Promise<Response> {
  const { threads, next = null } = await app.threads.list({ ...pagingOf(request), identity });
  return privateJson({ threads, next });
}

export async function readThread({ app, id, identity }: Exchange): Promise<Response> {
  return privateJson(await app.threads.get(id, { identity }));
}

export async function deleteThread({ app, id, identity }: Exchange): Promise<Response> {
  await app.threads.delete(id, { identity });
  return noContent();
}

export async function resumeStream({ app, request, id, identity }: Exchange): Promise<Response> {
  return (await app.streams.resume(id, { identity, signal: request.signal })) ?? noContent();
}

export async function cancelStream({ app, id, identity }: Exchange): Promise<Response> {
  if (await app.streams.cancel(id, { identity })) return noContent();
  throw new ModuleError('RUN_NOT_FOUND', `This identity has no run in the chat ${JSON.stringify(id)}.`);
}

// `threads/stream` is both the stream of a chat named `threads` and the thread of one named `stream`.
// It means the first if the caller has that chat.

export async function resumeOrRead(exchange: Exchange): Promise<Response> {
  const resumed = await resumeStream({ ...exchange, id: 'threads' });
  if (resumed.status !== 204) return resumed;
  return readThread({ ...exchange, id: 'stream' }).catch((error: unknown) => {
    if (ModuleError.isInstance(error) && error.code === 'THREAD_NOT_FOUND') return resumed;
    throw error;
  });
}

export async function cancelOrDelete(exchange: Exchange): Promise<Response> {
  const { app, identity } = exchange;
  if (await app.streams.cancel('threads', { identity })) return noContent();
  return deleteThread({ ...exchange, id: 'stream' });
}
