import type { LanguageModelV4, LanguageModelV4FilePart, LanguageModelV4Prompt } from '@ai-sdk/provider';
import { PublicError } from '@beddel/core-executor';
import type { HostTest } from './file-hosts.ts';
import { type AssistantPart, badInput, type FilePart, type Message, type ToolResultPart } from './message.ts';
import { essenceOf, toBase64 } from './read-file.ts';

const MAX_BYTES: number = 20 * 1024 * 1024;
const MAX_FILES = 100;
const MAX_REDIRECTS = 5;
const REDIRECTS: ReadonlySet<number> = new Set([301, 302, 303, 307, 308]);

type Link = FilePart & { data: { type: 'url' } };

interface Download {
  readonly data: string;
  readonly mediaType: string;
}

/** The linked files of one step. Each is fetched once, however many turns and models the step takes. */
export class LinkedFiles {
  readonly #allowsHost: HostTest;
  readonly #downloads = new Map<string, Download>();
  #bytes = 0;

  constructor(allowsHost: HostTest) {
    this.#allowsHost = allowsHost;
  }

  /** The messages as a provider takes them, with each link replaced by its file. */
  async inline(
    messages: readonly Message[],
    model: LanguageModelV4,
    signal: AbortSignal,
  ): Promise<LanguageModelV4Prompt> {
    const prompt: unknown[] = [];
    for (const message of messages) {
      if (!message.content.some(isLink)) {
        prompt.push(message);
        continue;
      }
      const content: unknown[] = [];
      for (const part of message.content)
        content.push(isLink(part) ? await this.#resolve(part, model, signal) : part);
      prompt.push({ ...message, content });
    }
    // A link is all that sets a `Message` apart from a provider's message.
    return prompt as LanguageModelV4Prompt;
  }

  async #resolve(part: Link, model: LanguageModelV4, signal: AbortSignal): Promise<LanguageModelV4FilePart> {
    const url = this.#allowed(new URL(part.data.url));
    if (await isProvidersOwn(url, model)) return { ...part, data: { type: 'url', url } };

    let download = this.#downloads.get(url.href);
    if (!download) {
      if (this.#downloads.size >= MAX_FILES)
        throw badInput(`The messages link to more than ${MAX_FILES} files.`);
      download = await this.#download(url, signal).catch((error: unknown) => {
        throw PublicError.isInstance(error)
          ? error
          : badInput(`A file at ${url.host} could not be fetched.`, error);
      });
      this.#downloads.set(url.href, download);
    }
    const mediaType = part.mediaType.endsWith('*') ? download.mediaType : part.mediaType;
    return { ...part, mediaType, data: { type: 'data', data: download.data } };
  }

  async #download(start: URL, signal: AbortSignal): Promise<Download> {
    let url = start;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const response = await fetch(url, { redirect: 'manual', signal });
      if (response.ok) return this.#read(response);
      await response.body?.cancel();
      const location = REDIRECTS.has(response.status) && response.headers.get('location');
      if (!location)
        throw badInput(`A file at ${start.host} could not be fetched (HTTP ${response.status}).`);
      url = this.#allowed(new URL(location, url));
    }
    throw badInput(`A file at ${start.host} redirects more than ${MAX_REDIRECTS} times.`);
  }

  async #read(response: Response): Promise<Download> {
    const chunks: Uint8Array[] = [];
    let total = this.#bytes;
    for await (const chunk of response.body ?? []) {
      total += chunk.byteLength;
      if (total > MAX_BYTES)
        throw badInput(`The linked files are larger than ${MAX_BYTES / 1024 / 1024} MB in all.`);
      chunks.push(chunk);
    }
    this.#bytes = total;
    const mediaType = essenceOf(response.headers.get('content-type') ?? 'application/octet-stream');
    return { data: toBase64(Buffer.concat(chunks)), mediaType };
  }

  #allowed(url: URL): URL {
    if (!this.#allowsHost(url))
      throw badInput("A file's link leads to an address that `fileHosts` does not allow.");
    return url;
  }
}

function isLink(part: AssistantPart | ToolResultPart): part is Link {
  return part.type === 'file' && part.data.type === 'url';
}

/**
 * Whether the provider has its own way to read this address, as Gemini has for its uploads. An offer to
 * fetch any address does not count: the provider would follow redirects that `fileHosts` never saw.
 */
async function isProvidersOwn(url: URL, model: LanguageModelV4): Promise<boolean> {
  const elsewhere = `${url.protocol}//elsewhere.invalid${url.pathname}${url.search}`;
  const patterns = Object.values(await model.supportedUrls).flat();
  return patterns.some((pattern) => pattern.test(url.href) && !pattern.test(elsewhere));
}
