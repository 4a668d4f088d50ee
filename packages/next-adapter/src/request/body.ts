import { CancelledError, PublicError } from '@beddel/core-executor';
import { DEEPEST_INPUT, isRecord, isTooDeep } from '@beddel/core-executor/internal';
import type { Limits } from '@beddel/workflow-engine';
import { extentOf, mayHaveMoreNodes } from './json-extent.ts';

const JSON_TYPE: RegExp = /^application\/json\s*(?:;|$)/i;
const utf8: TextDecoder = new TextDecoder('utf-8', { fatal: true });

/** The caller's fault, in words for them. */
export function invalidRequest(message: string): PublicError {
  return new PublicError(message, { code: 'INVALID_INPUT' });
}

/** The request's body as a JSON object, within the limits on size and depth. */
export async function readJsonBody(request: Request, limits: Limits): Promise<Record<string, unknown>> {
  // A form cannot send this type, and a script on another origin needs a preflight for it.
  if (!JSON_TYPE.test(request.headers.get('content-type') ?? '')) {
    throw new PublicError('Send the body as JSON, with `Content-Type: application/json`.', {
      code: 'UNSUPPORTED_MEDIA_TYPE',
    });
  }
  const text = decode(await readBytes(request, limits.bodyBytes));
  const deepest = Math.min(Math.floor(limits.depth), DEEPEST_INPUT);
  // Any other text is safe to parse, however deep: `JSON.parse` does not recurse.
  if (mayHaveMoreNodes(text, limits.bodyNodes)) {
    const { depth, nodes } = extentOf(text);
    if (nodes > limits.bodyNodes)
      throw depth > deepest ? tooDeep(deepest) : tooLarge(limits.bodyNodes, 'objects and lists');
  }
  const body = parse(text);
  if (isTooDeep(body, deepest)) throw tooDeep(deepest);
  if (!isRecord(body)) throw invalidRequest('The body must be a JSON object.');
  return body;
}

/** Stops reading at the limit, whatever length the request has declared. */
async function readBytes(request: Request, limit: number): Promise<Uint8Array> {
  if (Number(request.headers.get('content-length')) > limit) throw tooLarge(limit);
  // A reader, since `for await` makes an iterator for each request.
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      size += next.value.byteLength;
      if (size > limit) {
        await reader?.cancel();
        throw tooLarge(limit);
      }
      chunks.push(next.value);
    }
  } catch (error) {
    // A caller who leaves in mid-upload is no fault of the server's.
    throw request.signal.aborted ? new CancelledError(error) : error;
  }
  return chunks.length === 1 ? (chunks[0] as Uint8Array) : Buffer.concat(chunks, size);
}

function tooDeep(limit: number): PublicError {
  return invalidRequest(`The body is nested more than ${limit} levels deep.`);
}

function tooLarge(limit: number, unit = 'bytes'): PublicError {
  return new PublicError(`The body is larger than the limit of ${limit} ${unit}.`, {
    code: 'BODY_TOO_LARGE',
  });
}

function decode(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw invalidRequest('The body is not UTF-8 text.');
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    // These messages quote the text around the fault, where a sensitive field may stand.
    const reason = message.endsWith('is not valid JSON') ? 'It has an unexpected token.' : message;
    throw invalidRequest(`The body is not valid JSON: ${reason}`);
  }
}
