import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Executor, PublicError, Registry } from '@beddel/core-executor';
import { memoryStore } from '@beddel/workflow-engine/testing';
import { onTestFinished } from 'vitest';
import { serve } from './agents.ts';
import { Browser } from './browser.ts';
import { END, geminiWith, says, sentIn } from './gemini.ts';

const AMOUNT = { type: 'object', required: ['amount'], properties: { amount: { type: 'number' } } };

export const steps = (...list: string[]) => `\nworkflow:${list.map((step) => `\n  - ${step}`).join('')}`;

export const use = (id: string, moduleId: string, amount: number | string, more = '') =>
  `{ id: ${id}, type: module, ${more} config: { id: ${moduleId}, input: { amount: ${amount} } } }`;

export const llm = (tools = '', id = 'answer') =>
  `{ id: ${id}, type: llm, config: { stream: true, messages: $input.messages, tools: [${tools}] } }`;

/** A model that answers `Re: ` and the user's last words. */
export const parrot = () =>
  geminiWith((body) => [says('Re: '), says(sentIn(body).findLast((part: any) => part.text).text), END]);

export function identify(request: Request, anonymous: any) {
  const [id, ...roles] = request.headers.get('x-user')?.split(':') ?? [];
  return id ? { id, roles } : anonymous;
}

/** The owner approves a `refund` and a manager a `payout`; a `note` needs nobody. Each fails for 13. */
export function shopExecutor(ledger: string[], approval = {}) {
  const registry = new Registry();
  const policies = { refund: approval, payout: { ...approval, roles: ['manager'] }, note: undefined };
  for (const [id, policy] of Object.entries(policies)) {
    registry.register(id, {
      description: `Makes a ${id}.`,
      inputSchema: AMOUNT,
      outputSchema: { type: 'object' },
      approval: policy,
      execute({ amount }: any) {
        if (amount === 13) throw new PublicError('The bank said no.');
        ledger.push(`${id} ${amount}`);
        return { moved: amount };
      },
    });
  }
  return new Executor({ registry });
}

/** Agents on a store, with no timer, and a customer's browser. */
export function shop(agents: Record<string, string>, { approval, ...options }: any = {}) {
  const ledger: string[] = [];
  const store = options.store ?? memoryStore();
  const executor = shopExecutor(ledger, approval);
  const served = serve(agents, { store, executor, identify, scheduler: {}, ...options });
  const as = (user = '', handler = served.handler) => new Browser(handler, user);
  return { ...served, store, executor, ledger, as, browser: as('ann') };
}

export function databaseFile() {
  const folder = mkdtempSync(join(tmpdir(), 'beddel-runs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'runs.db');
}

/** A model turn that stops after its first words, until it is let go. */
export function stalling(first: string, rest: string) {
  const { promise, resolve } = Promise.withResolvers<void>();
  async function* turn() {
    yield says(first);
    await promise;
    yield says(rest);
    yield END;
  }
  return { turn: turn(), goOn: resolve };
}
