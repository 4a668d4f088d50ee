import type { Command } from './arguments/command.ts';

/** All that `--help` and the parser know. A command's own file is imported only to run it. */
export const COMMANDS: readonly Command[] = [
  {
    name: 'check',
    operands: ['[dir]'],
    summary: 'Check the agents, bindings and ACL without running anything',
    flags: {
      format: { value: 'text|json|github', summary: 'How to print what is found (default: text)' },
    },
    load: async () => (await import('./commands/check.ts')).check,
  },
  {
    name: 'run',
    operands: ['<agent>'],
    summary: 'Run an agent and print its result as JSON',
    flags: {
      input: { value: 'JSON|@file', summary: "The agent's input; @- reads stdin (default: {})" },
      identity: { value: 'id|JSON|@file', summary: 'Who the run is for (default: nobody)' },
      role: { value: 'name', repeats: true, summary: 'A role of that identity; may be repeated' },
      quiet: { summary: 'Leave out steps, progress and streamed text' },
    },
    load: async () => (await import('./commands/run.ts')).run,
  },
  {
    name: 'graph',
    operands: ['<agent>'],
    summary: 'Print an agent as a Mermaid flowchart',
    flags: {},
    load: async () => (await import('./commands/graph.ts')).graph,
  },
  {
    name: 'schema',
    operands: [],
    summary: "Print the JSON Schema of this app's agent files, for editors",
    flags: {},
    load: async () => (await import('./commands/schema.ts')).schema,
  },
  {
    name: 'types',
    operands: [],
    summary: "Write the agents' input and result types, for app.run()",
    flags: {
      out: { value: 'file', summary: 'Where to write them; - prints them (default: beddel-env.d.ts)' },
    },
    load: async () => (await import('./commands/types.ts')).types,
  },
];
