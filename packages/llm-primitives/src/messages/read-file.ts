import { isRecord } from '@beddel/core-executor/internal';
import type { HostTest } from './file-hosts.ts';
import { badInput, type FilePart } from './message.ts';
import type { RawPart } from './read-parts.ts';

/** The media type of a linked file that has none until it is fetched. */
const UNKNOWN_MEDIA_TYPE = '*/*';

const SCHEME = /^[a-z][a-z\d+.-]{0,30}:/i;
const DATA_URL = /^data:([^,;]{0,255})([^,]{0,255}),/i;
const MEDIA_TYPE = /^[\w.+-]{1,127}(\/([\w.+-]{1,127}|\*))?$/;

/** Reads a `file` or `image` part that holds bytes, base64, a `data:` URL or a link. It fetches nothing. */
export function readFile(part: RawPart, allowsHost: HostTest): FilePart {
  const { data, mediaType: found } = readSource(part.url ?? part.data ?? part.image, allowsHost);
  const given = part.mediaType || found || (part.type === 'image' ? 'image/*' : undefined);
  const filename = typeof part.filename === 'string' ? part.filename : undefined;
  if (given === undefined && data.type === 'url') {
    return { type: 'file', mediaType: UNKNOWN_MEDIA_TYPE, filename, data };
  }
  const mediaType = typeof given === 'string' ? essenceOf(given) : '';
  if (!MEDIA_TYPE.test(mediaType)) throw badInput('needs a `mediaType`, such as `image/png`.');
  if (data.type === 'data' && data.data === '') throw badInput('is an empty file.');
  return { type: 'file', mediaType, filename, data };
}

/** A media type without its parameters. */
export function essenceOf(mediaType: string): string {
  return (mediaType.split(';', 1)[0] ?? '').trim().toLowerCase();
}

export function toBase64(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString('base64');
}

function readSource(given: unknown, allowsHost: HostTest): { data: FilePart['data']; mediaType?: string } {
  const tagged = isRecord(given) && (given.type === 'data' || given.type === 'url');
  const value = tagged ? (given.data ?? given.url) : given;
  const source =
    value instanceof URL ? value.href : value instanceof ArrayBuffer ? new Uint8Array(value) : value;

  if (source instanceof Uint8Array) return { data: { type: 'data', data: toBase64(source) } };
  if (typeof source !== 'string') throw badInput('needs a `url`, or `data` in base64.');
  if (!SCHEME.test(source)) return { data: { type: 'data', data: checkedBase64(source) } };

  const [header, mediaType, parameters] = DATA_URL.exec(source) ?? [];
  if (header) {
    const body = source.slice(header.length);
    const data = parameters?.toLowerCase().endsWith(';base64') ? checkedBase64(body) : unescaped(body);
    return { data: { type: 'data', data }, mediaType };
  }

  const url = URL.parse(source);
  if (!url || !allowsHost(url)) {
    throw badInput(
      'links to a file at an address that `fileHosts` does not allow. Send it as a `data:` URL.',
    );
  }
  return { data: { type: 'url', url: url.href } };
}

/** Standard base64 on one line, whether or not it was wrapped or padded. */
function checkedBase64(text: string): string {
  try {
    const bytes = atob(text);
    // The lengths agree only if nothing was skipped or left out, and then a large file needs no copy.
    const isStandard = text.length % 4 === 0 && Buffer.byteLength(text, 'base64') === bytes.length;
    return isStandard ? text : btoa(bytes);
  } catch {
    throw badInput('holds data that is neither base64 nor a URL.');
  }
}

function unescaped(text: string): string {
  try {
    return Buffer.from(decodeURIComponent(text)).toString('base64');
  } catch {
    throw badInput('has a `data:` URL that is not well formed.');
  }
}
