import { chatSubjects } from '../fixtures/chat/subjects.ts';
import type { Workload } from '../harness/workload.ts';

export const workload: Workload = {
  title: 'Short chat',
  work: 'The chat route with 20 deltas.',
  unit: 'cpu',
  target: { speed: 2.5 },
  ...chatSubjects(20),
};
