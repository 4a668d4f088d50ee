import { createBeddel, createIdentity, RunWaitingError } from 'beddel';
import config from './beddel.config.ts';

const app = createBeddel(config);
const { text } = (await app.run('quote', { messages: 'What do three bags cost?' })) as { text: string };

try {
  await app.run('refund', { orderId: 'A2' }, { runId: 'refund-A2', identity: createIdentity({ id: 'u7' }) });
} catch (error) {
  if (!RunWaitingError.isInstance(error)) throw error;
}
const [approval] = await app.approvals.list({ identity: createIdentity({ id: 'm1', roles: ['manager'] }) });

await app.close();
console.log(JSON.stringify({ text, approval: approval?.id }));
