import type { JsonSchema } from '@beddel/core-executor';
import { didYouMean } from '@beddel/core-executor/internal';
import {
  BOOLEAN,
  type Callee,
  type CheckedStep,
  objectShape,
  type StepSite,
  type StepType,
  UNKNOWN,
  type Value,
} from '@beddel/workflow-engine';
import type { Endpoint, Pool } from '../connection/pool.ts';
import { toolModule } from '../tool-module.ts';
import { type Address, checkUrl } from './check-url.ts';

interface Config {
  server?: string;
  url?: string;
  tool: string;
  arguments?: unknown;
  timeout?: unknown;
}

interface Checked extends CheckedStep {
  readonly callee: Callee | undefined;
  readonly address: Address | undefined;
  readonly input: Value;
}

const CONFIG_SCHEMA: JsonSchema = {
  type: 'object',
  additionalProperties: false,
  required: ['tool'],
  description: 'Calls a tool of an MCP server. The result is `{ success, data }`.',
  properties: {
    server: {
      type: 'string',
      'x-literal': true,
      description: 'A server that `mcpSteps({ servers })` names.',
    },
    url: {
      type: 'string',
      description: 'In place of `server`: a Streamable HTTP address, with its host written out.',
    },
    tool: { type: 'string', minLength: 1, 'x-literal': true, description: "The tool's name on the server." },
    arguments: { type: 'object', description: 'What the tool is given. Default: `{}`.' },
    timeout: {
      type: ['number', 'string'],
      'x-literal': true,
      'x-duration': true,
      description: "For the call, connecting included. Default: the server's `timeout`, or 30 s.",
    },
  },
};

export function mcpTool(pool: Pool, servers: ReadonlyMap<string, Endpoint>): StepType<Config, Checked> {
  return {
    type: 'mcp-tool',
    configSchema: CONFIG_SCHEMA,
    editsNothing: true,

    check(site) {
      const address = checkAddress(site, servers);
      const timeout = site.duration(['timeout']);
      if (timeout === 0)
        site.report(['timeout'], 'invalid-value', '`timeout` must be more than 0', 'for example, `30s`');
      const { tool } = site.config;
      const callee =
        address && tool ? site.uses(toolModule(pool, address.endpoint, tool, timeout), ['tool']) : undefined;
      return {
        result: objectShape({ success: BOOLEAN, data: callee?.result ?? UNKNOWN }),
        resultOfFailure: () => ({ success: false, data: null }),
        callee,
        address,
        input: site.value(['arguments'], { expects: callee?.input, otherwise: {}, env: true }),
      };
    },

    compile({ callee, address, input }) {
      return async (frame) => ({
        success: true,
        data: await frame.call(callee as Callee, input.resolve(frame), {
          argument: address?.resolve?.(frame),
        }),
      });
    },
  };
}

function checkAddress(site: StepSite<Config>, servers: ReadonlyMap<string, Endpoint>): Address | undefined {
  const { server, url } = site.config;
  site.require(['server', 'url']);
  if (server === undefined) return url === undefined ? undefined : checkUrl(site, url);
  if (url !== undefined)
    site.report(['url'], 'conflicting-keys', 'a step has either `server` or `url`', 'remove one');

  const endpoint = servers.get(server);
  if (endpoint) return { endpoint };
  const help = didYouMean(server, servers.keys()) ?? 'add it to `mcpSteps({ servers })`';
  site.report(['server'], 'unknown-server', `no MCP server is named \`${server}\``, help);
  return undefined;
}
