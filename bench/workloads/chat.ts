import { chatSubjects } from '../fixtures/chat/subjects.ts';
import type { Workload } from '../harness/workload.ts';

export const workload: Workload = {
  title: 'Chat route',
  work: 'A POST through `@ai-sdk/google` and a fake `fetch` that sends 200 deltas, one in each turn of the event loop. The reply is read to its end.',
  unit: 'cpu',
  target: { speed: 2 },
  ...chatSubjects(200),
};
