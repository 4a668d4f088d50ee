// The commands that load the app and little else. One way in keeps them in one bundled file, and Node spends
// more on finding and linking a file than on a command that it does not run.
export * as approvals from './commands/approvals.ts';
export { check } from './commands/check.ts';
export { graph } from './commands/graph.ts';
export { mcp } from './commands/mcp.ts';
export { run } from './commands/run.ts';
export * as runs from './commands/runs.ts';
export { schema } from './commands/schema.ts';
export { types } from './commands/types.ts';
export { worker } from './commands/worker.ts';
