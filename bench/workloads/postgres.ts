import { throughput } from '../fixtures/durable/postgres.ts';
import type { Workload } from '../harness/workload.ts';

export const workload: Workload = {
  title: 'PostgreSQL, one run at a time',
  work: 'The durable run on a PostgreSQL server on the same machine. The figure is the time that passes for each run. Beddel does not wait for the disk after an idempotent step, and LangGraph.js does.',
  unit: 'time',
  target: { speed: 3 },
  ...throughput(1),
};
