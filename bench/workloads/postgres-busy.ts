import { throughput } from '../fixtures/durable/postgres.ts';
import type { Workload } from '../harness/workload.ts';

export const workload: Workload = {
  title: 'PostgreSQL, 50 at once',
  work: 'The same with 50 runs started together. The figure is the time that they take, over 50.',
  unit: 'time',
  target: { speed: 3 },
  ...throughput(50),
};
