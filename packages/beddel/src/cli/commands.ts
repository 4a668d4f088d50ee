import type { Command, Flags } from './arguments/command.ts';

const FORMAT: Flags = { format: { value: 'text|json', summary: 'How to print it (default: text)' } };

const PAGING: Flags = {
  limit: { value: 'count', summary: 'How many to list, up to 500 (default: 50)' },
  after: { value: 'cursor', summary: 'Where the page before ended' },
};

function identityFlags(summary: string): Flags {
  return {
    identity: { value: 'id|JSON|@file', summary },
    role: { value: 'name', repeats: true, summary: 'A role of that identity; may be repeated' },
  };
}

const RECORD: Flags = {
  record: { value: 'file', summary: 'Save the run as a .case.yaml file, for `beddel test`' },
};

const DECISION: Flags = {
  ...identityFlags('Who decides (default: nobody, who owns the runs that have no identity)'),
  comment: { value: 'text', summary: 'Kept with the decision, and given to the run' },
  ...FORMAT,
};

/** All that `--help` and the parser know. The commands' code is imported only to run one. */
export const COMMANDS: readonly Command[] = [
  {
    name: 'init',
    operands: [],
    summary: 'Add an agent, a route and a config to this Next.js app',
    flags: {},
    load: async () => (await import('./commands/init.ts')).init,
  },
  {
    name: 'check',
    operands: ['[dir]'],
    summary: 'Check the agents, bindings and ACL without running anything',
    flags: {
      format: { value: 'text|json|github', summary: 'How to print what is found (default: text)' },
    },
    load: async () => (await import('./app-commands.ts')).check,
  },
  {
    name: 'run',
    operands: ['<agent>'],
    summary: 'Run an agent and print its result as JSON',
    flags: {
      input: { value: 'JSON|@file', summary: "The agent's input; @- reads stdin (default: {})" },
      ...identityFlags('Who the run is for (default: nobody)'),
      'run-id': { value: 'id', summary: 'Journal the run under this id, or resume the run that has it' },
      ...RECORD,
      quiet: { summary: 'Leave out steps, progress and streamed text' },
    },
    load: async () => (await import('./app-commands.ts')).run,
  },
  {
    name: 'test',
    operands: ['[files...]'],
    summary: 'Replay recorded cases against the agents as they are now',
    flags: { update: { short: 'u', summary: 'Accept what has changed, by writing those cases anew' } },
    load: async () => (await import('./commands/test.ts')).test,
  },
  {
    name: 'runs list',
    operands: [],
    summary: 'List the stored runs, newest first',
    flags: {
      status: {
        value: 'name',
        summary: 'Only those that are running, waiting, in-doubt, done, failed or cancelled',
      },
      ...PAGING,
      ...FORMAT,
    },
    load: async () => (await import('./app-commands.ts')).runs.list,
  },
  {
    name: 'runs show',
    operands: ['<run>'],
    summary: 'Draw a run as a tree, with times and tokens',
    flags: { all: { summary: 'Draw every item and round, however many went well' }, ...RECORD, ...FORMAT },
    load: async () => (await import('./app-commands.ts')).runs.show,
  },
  {
    name: 'runs cancel',
    operands: ['<run>'],
    summary: 'Cancel a run',
    flags: FORMAT,
    load: async () => (await import('./app-commands.ts')).runs.cancel,
  },
  {
    name: 'runs resolve',
    operands: ['<run>', '<path>'],
    summary: 'Settle a call that is in doubt, and let the run go on',
    flags: {
      retry: { summary: 'It did not happen: make the call again' },
      result: { value: 'JSON|@file', summary: "It did happen: go on with this as the module's output" },
      ...FORMAT,
    },
    load: async () => (await import('./app-commands.ts')).runs.resolve,
  },
  {
    name: 'runs recover',
    operands: [],
    summary: 'Continue the runs that are due or orphaned, and apply `retention`',
    flags: FORMAT,
    load: async () => (await import('./app-commands.ts')).runs.recover,
  },
  {
    name: 'approvals list',
    operands: [],
    summary: 'List the open approvals, newest first',
    flags: {
      ...identityFlags('Only those that this identity may decide (default: all)'),
      ...PAGING,
      ...FORMAT,
    },
    load: async () => (await import('./app-commands.ts')).approvals.list,
  },
  {
    name: 'approvals approve',
    operands: ['<approval>'],
    summary: 'Approve, and let the run go on',
    flags: DECISION,
    load: async () => (await import('./app-commands.ts')).approvals.approve,
  },
  {
    name: 'approvals refuse',
    operands: ['<approval>'],
    summary: 'Refuse, and let the run go on',
    flags: DECISION,
    load: async () => (await import('./app-commands.ts')).approvals.refuse,
  },
  {
    name: 'mcp',
    operands: [],
    summary: 'Offer the agents to an MCP client, on stdin and stdout',
    flags: identityFlags('Who every call is for (default: nobody)'),
    load: async () => (await import('./app-commands.ts')).mcp,
  },
  {
    name: 'worker',
    operands: [],
    summary: 'Run the runs that Temporal hands over, until it is stopped',
    flags: {
      slots: { value: 'count', summary: 'How many runs it works on at once (default: 100)' },
      'recover-every': { value: 'duration', summary: 'How often to look for orphaned runs (default: 10s)' },
    },
    load: async () => (await import('./app-commands.ts')).worker,
  },
  {
    name: 'graph',
    operands: ['<agent>'],
    summary: 'Print an agent as a Mermaid flowchart',
    flags: {},
    load: async () => (await import('./app-commands.ts')).graph,
  },
  {
    name: 'schema',
    operands: [],
    summary: "Print the JSON Schema of this app's agent files, for editors",
    flags: {},
    load: async () => (await import('./app-commands.ts')).schema,
  },
  {
    name: 'types',
    operands: [],
    summary: "Write the agents' input and result types, for app.run()",
    flags: {
      out: { value: 'file', summary: 'Where to write them; - prints them (default: beddel-env.d.ts)' },
    },
    load: async () => (await import('./app-commands.ts')).types,
  },
];
