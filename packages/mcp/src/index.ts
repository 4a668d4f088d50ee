export { mcpSteps } from './client/mcp-steps.ts';
export type { HttpServer, McpStepsOptions, McpToolOptions, StdioServer } from './client/options.ts';
export { createMcpHandler, type McpHandlerOptions } from './server/handler.ts';
export { type McpStdioOptions, serveMcpStdio } from './server/stdio.ts';
