export const newRun = (id, fields = {}) => ({
  id,
  agentId: 'agent',
  owner: 'u1',
  chatId: undefined,
  definition: { id: 'd1', text: 'definition' },
  start: 'start',
  tickets: [],
  turn: undefined,
  leaseMs: 60_000,
  ...fields,
});
