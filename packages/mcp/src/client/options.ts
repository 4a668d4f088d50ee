import { type Duration, InvalidInputError, type Module } from '@beddel/core-executor';
import { parseDuration, refuseUnknownKeys } from '@beddel/core-executor/internal';

export interface McpStepsOptions {
  /** By the name that agents and the ACL know them by. */
  servers?: Readonly<Record<string, HttpServer | StdioServer>>;
  /** Makes every HTTP request, also those of a step with a `url`. Default: the global one. */
  fetch?: (url: string | URL, init?: RequestInit) => Promise<Response>;
}

/** What the app says of a tool. Nothing that a server says of it has a bearing on safety. */
export type McpToolOptions = Pick<
  Module<Record<string, unknown>>,
  'annotations' | 'approval' | 'description' | 'inputSchema' | 'outputSchema'
>;

interface CommonOptions {
  /** By the server's name for each. What stands under `*` holds for all, unless a tool says otherwise. */
  tools?: Readonly<Record<string, McpToolOptions>>;
  /** For a call, connecting included. Default: the executor's, 30 s. */
  timeout?: Duration;
  /** Shows the model and the client what a tool says when it reports an error. */
  publicErrors?: boolean;
}

export interface HttpServer extends CommonOptions {
  url: string;
  headers?: Readonly<Record<string, string>>;
}

export interface StdioServer extends CommonOptions {
  command: string;
  args?: readonly string[];
  /** It inherits only a few variables, such as `PATH` and `HOME`. */
  env?: Readonly<Record<string, string>>;
  cwd?: string;
}

export type ServerOptions = HttpServer | StdioServer;

const COMMON: readonly string[] = ['tools', 'timeout', 'publicErrors'];
const OF_TOOLS: readonly string[] = ['annotations', 'approval', 'description', 'inputSchema', 'outputSchema'];

/** No dot, so that `mcp.<server>.<tool>` can be read in one way only. */
const SERVER_NAME: RegExp = /^[\w-]+$/;

export function checkOptions(options: McpStepsOptions): void {
  refuseUnknownKeys(options, ['servers', 'fetch'], '`mcpSteps`');
  for (const [name, server] of Object.entries(options.servers ?? {})) {
    const subject = `The MCP server \`${name}\``;
    const refuse = (problem: string): never => {
      throw new InvalidInputError(`${subject} ${problem}.`);
    };
    if (!SERVER_NAME.test(name)) refuse('needs a name of letters, digits, `_` and `-`');
    if ('url' in server === 'command' in server) refuse('needs either `url` or `command`');
    const own = 'url' in server ? ['url', 'headers'] : ['command', 'args', 'env', 'cwd'];
    refuseUnknownKeys(server, [...own, ...COMMON], subject);
    if ('url' in server && !httpUrl(server.url)) refuse(`has a \`url\` that ${URL_RULE}`);
    if (server.timeout !== undefined && !parseDuration(server.timeout))
      refuse('needs a `timeout` in milliseconds, or a duration such as `30s`');
    for (const [tool, said] of Object.entries(server.tools ?? {}))
      refuseUnknownKeys(said, OF_TOOLS, `\`mcp.${name}.${tool}\``);
  }
}

export const URL_RULE = 'is not an http:// or https:// address, or has a user name in it';

export function httpUrl(text: string): URL | undefined {
  const url = URL.parse(text);
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}
