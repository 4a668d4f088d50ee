import { type Context, compileSchema, ModuleTimeoutError } from '@beddel/core-executor';
import { isRecord, LONGEST_TIMER, parseDuration } from '@beddel/core-executor/internal';
import type { StepTool, ToolDescription } from '@beddel/workflow-engine';
import type { CallToolResult } from '@modelcontextprotocol/client';
import type { Endpoint, Pool } from './connection/pool.ts';
import { mcpError } from './failures.ts';
import type { McpToolOptions } from './options.ts';

const DESCRIBE_TIMEOUT = 30_000;
const MAX_QUOTED = 2000;
const ANY_ARGUMENTS: object = { type: 'object' };

/**
 * A server's tool as the module `mcp.<server>.<tool>`. Making it needs no connection. A call may bring
 * another endpoint of the same host as its `argument`.
 */
export function toolModule(pool: Pool, endpoint: Endpoint, tool: string, ownTimeout?: number): StepTool {
  const { name, server } = endpoint;
  const moduleId = `mcp.${name}.${tool}`;
  const said: McpToolOptions = { ...server.tools?.['*'], ...server.tools?.[tool] };
  const timeout = ownTimeout ?? parseDuration(server.timeout);

  async function execute(input: Record<string, unknown>, { signal }: Context, at: unknown): Promise<unknown> {
    const result = await pool.use((at as Endpoint) ?? endpoint, signal, (session) =>
      session.call(tool, input, signal),
    );
    if (!result.isError) return result.structuredContent ?? dataOf(result);
    const text = textsOf(result).join('\n');
    const quote = server.publicErrors ? `: ${JSON.stringify(text.slice(0, MAX_QUOTED))}` : '.';
    const message = `The tool \`${tool}\` of the MCP server \`${name}\` reported an error${quote}`;
    throw mcpError('MCP_TOOL_FAILED', message, { text });
  }

  async function describe(caller: Context): Promise<ToolDescription> {
    const context = caller.branch();
    const limit = timeout ?? DESCRIBE_TIMEOUT;
    const timer = setTimeout(
      () => context.abort(new ModuleTimeoutError(moduleId, limit)),
      Math.min(limit, LONGEST_TIMER),
    );
    try {
      const found = await pool.use(endpoint, context.signal, (session) => session.find(tool));
      const own = said.inputSchema && compileSchema(said.inputSchema).json;
      return {
        description: said.description ?? found.description,
        inputSchema: isRecord(own) ? own : found.inputSchema,
      };
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    ...said,
    moduleId,
    inputSchema: said.inputSchema ?? ANY_ARGUMENTS,
    timeout,
    // A timeout that was asked for is not cut short by the executor's global one.
    longRunning: timeout !== undefined,
    execute,
    describe: said.inputSchema && said.description ? undefined : describe,
  };
}

/** Text if it is all text. Otherwise the blocks, so that an image or a link is not lost. */
function dataOf(result: CallToolResult): unknown {
  const texts = textsOf(result);
  return texts.length === result.content.length ? texts.join('\n') : result.content;
}

function textsOf({ content }: CallToolResult): string[] {
  return content.flatMap((block) => (block.type === 'text' ? block.text : []));
}
