import { ModuleError } from '@beddel/core-executor';
import { LONGEST_TIMER, nearest } from '@beddel/core-executor/internal';
import {
  type CallToolResult,
  Client,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  type Tool,
} from '@modelcontextprotocol/client';
import { IMPLEMENTATION } from '../../implementation.ts';
import { mcpError, reasonsOf } from '../failures.ts';
import type { McpStepsOptions, ServerOptions } from '../options.ts';
import { httpLink } from './http-link.ts';
import { type Link, STREAM_DROPPED } from './link.ts';
import { stdioLink } from './stdio-link.ts';

/** Deadlines are the executor's, and arrive as a signal. */
const NO_TIMEOUT: number = LONGEST_TIMER;
/** A process that says nothing to the probe for this long is taken to speak an earlier revision. */
const STDIO_PROBE_TIMEOUT = 5000;
const LIST_LIFETIME = 60_000;
const MAX_PAGES = 200;

/** One connection to a server, from its handshake on. */
export class Session {
  readonly link: Link;
  /** It has failed in a way that a new connection may mend. */
  broken = false;
  /** How many of the requests that its callers share are still open. */
  shared = 0;
  readonly #name: string;
  readonly #client: Client;
  readonly #connected: Promise<void>;
  #list: { readonly tools: Promise<Tool[]>; readonly at: number } | undefined;

  constructor(name: string, server: ServerOptions, fetcher: McpStepsOptions['fetch']) {
    this.#name = name;
    this.link = 'url' in server ? httpLink(server, fetcher) : stdioLink(server);
    this.#client = new Client(IMPLEMENTATION, {
      versionNegotiation: { mode: 'auto', probe: 'url' in server ? {} : { timeoutMs: STDIO_PROBE_TIMEOUT } },
      listMaxPages: MAX_PAGES,
      // The SDK's own lines quote the server as it is.
      logger: {},
    });
    this.#client.onclose = () => {
      this.broken = true;
    };
    this.#connected = this.#share(this.#client.connect(this.link.transport, { timeout: NO_TIMEOUT }));
  }

  /** A tool that a kept list lacks may be new, so the server is asked once more. */
  async find(name: string): Promise<Tool> {
    await this.#connected;
    const kept = this.#list && performance.now() - this.#list.at < LIST_LIFETIME ? this.#list : undefined;
    const known = kept && (await kept.tools).find((tool) => tool.name === name);
    if (known) return known;

    const listing = this.#client.listTools(undefined, { timeout: NO_TIMEOUT, cacheMode: 'bypass' });
    this.#list = { tools: this.#share(listing.then(({ tools }) => tools)), at: performance.now() };
    const tools = await this.#list.tools;
    const found = tools.find((tool) => tool.name === name);
    if (found) return found;
    const names = tools.map((tool) => tool.name);
    const likely = nearest(name, names);
    const said = likely ? { didYouMean: likely } : { tools: names.slice(0, 50) };
    throw mcpError('MCP_TOOL_NOT_FOUND', `The MCP server \`${this.#name}\` has no tool \`${name}\`.`, said);
  }

  async call(name: string, input: Record<string, unknown>, signal: AbortSignal): Promise<CallToolResult> {
    // The SDK would compile the server's own schema, patterns and all, and run it in this process.
    const { outputSchema: _unchecked, ...toolDefinition } = await this.find(name);
    return this.#client.callTool({ name, arguments: input }, { signal, timeout: NO_TIMEOUT, toolDefinition });
  }

  /** What a failure of `find` or `call` means to the run. */
  explain(error: unknown): ModuleError {
    if (ModuleError.isInstance(error)) return error;
    const server = `The MCP server \`${this.#name}\``;
    const said = { reasons: reasonsOf(error), ...this.link.clues() };
    if (error instanceof ProtocolError && error.code !== STREAM_DROPPED)
      return mcpError('MCP_FAILED', `${server} refused the request, with the code ${error.code}.`, said);
    if (error instanceof SdkError && error.code === SdkErrorCode.ListPaginationExceeded)
      return mcpError('MCP_FAILED', `${server} lists its tools on more than ${MAX_PAGES} pages.`, said);
    if (error instanceof SdkError && error.code === SdkErrorCode.InvalidResult)
      return mcpError('MCP_FAILED', `${server} gave an answer that does not fit the protocol.`, said);

    this.broken = true;
    const problem =
      error instanceof SdkHttpError
        ? `answered with the status ${error.status}`
        : 'cannot be reached, or broke off';
    return mcpError('MCP_UNAVAILABLE', `${server} ${problem}.`, said);
  }

  /** Never rejects: a server that is gone needs no goodbye. */
  async close(): Promise<void> {
    this.link.hold(true);
    await this.link.farewell().catch(() => {});
    await this.link.transport.close().catch(() => {});
  }

  #share<T>(request: Promise<T>): Promise<T> {
    this.shared++;
    const settle = (failed: boolean): void => {
      this.shared--;
      this.broken ||= failed;
    };
    request.then(
      () => settle(false),
      () => settle(true),
    );
    return request;
  }
}
