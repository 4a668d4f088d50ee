import { PublicError } from '@beddel/core-executor';
import type { Frame, StepSite } from '@beddel/workflow-engine';
import type { Endpoint } from '../connection/pool.ts';
import { httpUrl, URL_RULE } from '../options.ts';

export interface Address {
  /** As far as the file writes it out. */
  readonly endpoint: Endpoint;
  readonly resolve?: (frame: Frame) => Endpoint;
}

/** The host has ended before the first reference, so that no value can add to it. */
const WHOLE_HOST: RegExp = /^https?:\/\/[^/\\?#]+[/?]/i;
const EXPRESSIONS: RegExp = /\$\{\{.*?(?:\}\}|$)/gs;
const DELIMITERS: RegExp = /[?#&\\]/g;
/** What a URL parser takes for a way up, or drops without a word. */
const EVASIONS: RegExp = /\/(?:\.|%2e){2}(?=[/?#]|\s*$)|\p{Cc}/giu;

/** A step's `url`. References may fill in its path and its query, and can change nothing that the file writes out. */
export function checkUrl(site: StepSite<{ url?: string }>, written: string): Address | undefined {
  const value = site.value(['url'], { env: true });
  const fixed = written.split('$', 1)[0] as string;
  if (fixed !== written && !WHOLE_HOST.test(fixed)) {
    const help =
      'write the scheme and the host out, up to the `/`; or give the address to `mcpSteps({ servers })`';
    site.report(['url'], 'dynamic-host', 'a reference may not choose the host of an MCP server', help);
    return undefined;
  }
  const base = httpUrl(fixed);
  if (!base) {
    site.report(['url'], 'invalid-value', `\`url\` ${URL_RULE}`, 'for example, `https://mcp.example/mcp`');
    return undefined;
  }
  const endpoint = endpointAt(base);
  if (fixed === written) return { endpoint };

  const structure = structureOf(written.replace(EXPRESSIONS, '$'));
  return {
    endpoint,
    resolve(frame: Frame): Endpoint {
      const text = String(value.resolve(frame));
      if (structureOf(text) === structure) return endpointAt(new URL(text));
      const message = `A value in the \`url\` of step \`${site.id}\` may not hold \`..\`, \`?\`, \`#\`, \`&\`, \`\\\` or a line break.`;
      throw new PublicError(message, { code: 'INVALID_INPUT' });
    },
  };
}

function structureOf(url: string): string {
  return [...(url.match(DELIMITERS) ?? []), ...(url.match(EVASIONS) ?? [])].join(' ');
}

function endpointAt({ href, host }: URL): Endpoint {
  return { key: href, name: host, server: { url: href } };
}
