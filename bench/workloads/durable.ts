import { checkTally, langGraphTally, scratchFile, sqliteTally } from '../fixtures/durable/tally.ts';
import { patientCpu } from '../harness/warm.ts';
import type { Workload } from '../harness/workload.ts';

export const workload: Workload = {
  title: 'Durable run',
  work: 'Ten idempotent steps in a row, on a SQLite file in WAL mode. Each is committed before the next starts.',
  unit: 'cpu',
  target: { speed: 10 },
  ours: async () => patientCpu(await sqliteTally(10), checkTally(10)),
  peers: {
    async 'LangGraph.js'() {
      const { SqliteSaver } = await import('@langchain/langgraph-checkpoint-sqlite');
      return patientCpu(await langGraphTally(10, SqliteSaver.fromConnString(scratchFile())), checkTally(10));
    },
  },
};
