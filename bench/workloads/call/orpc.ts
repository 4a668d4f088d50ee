import { createRouterClient, ORPCError, os } from '@orpc/server';
import { z } from 'zod';
import { allows, type Govern, ID } from './contract.ts';

/** oRPC has no timeout of its own. */
function within<T>(timeout: number, work: T | PromiseLike<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ORPCError('TIMEOUT')), timeout);
    Promise.resolve(work).then(
      (value) => {
        clearTimeout(timer);
        resolve(value);
      },
      (error) => {
        clearTimeout(timer);
        reject(error);
      },
    );
  });
}

export const govern: Govern = async ({ execute, before, after, timeout, roles }) => {
  const place = os
    .$context<{ roles: string[] }>()
    // One middleware does it all, since each further one would cost oRPC a layer of promises.
    .use(async ({ context, next }) => {
      if (!allows(ID, context.roles)) throw new ORPCError('FORBIDDEN');
      before();
      const result = await within(timeout, next());
      after();
      return result;
    })
    .input(
      z.object({
        orderId: z.string().min(1),
        amount: z.number().min(0),
        express: z.boolean(),
        items: z.array(z.object({ sku: z.string(), quantity: z.int().min(1) })),
      }),
    )
    .output(z.object({ receiptId: z.string(), total: z.number().min(0) }))
    .handler(({ input }) => execute(input));
  const client = createRouterClient({ place }, { context: () => ({ roles }) });
  // The client is a proxy, so each look-up on it would build the procedure's caller again.
  return client.place;
};
