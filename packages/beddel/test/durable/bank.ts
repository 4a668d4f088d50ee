import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Beddel, createIdentity, module, PublicError, sqliteStore, Type } from 'beddel';
import { scriptedModel } from 'beddel/testing';

export const AGENTS = join(import.meta.dirname, 'agents');
export const CARD = '4111-2222-3333-4444';
export const EMAIL = 'holder-4444@example.com';
export const customer = createIdentity({ id: 'u1' });
export const manager = createIdentity({ id: 'm1', roles: ['manager'] });

export const databaseIn = (folder: string) => join(folder, 'store', 'runs.db');

/** Each payment that was really made, from a file that is only ever appended to. */
export function effectsIn(folder: string): { key: string; to: string }[] {
  const file = join(folder, 'effects');
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line));
}

export const paidIn = (folder: string) => effectsIn(folder).map(({ to }) => to);

/** The options of an app that keeps its store and its effects in a folder. `at` hears of moments within modules. */
export function bank(folder: string, at: (moment: 'read' | 'unpaid' | 'paid') => void = () => {}) {
  async function pay(to: string, key: unknown) {
    at('unpaid');
    await sleep(1);
    appendFileSync(join(folder, 'effects'), `${JSON.stringify({ key, to })}\n`);
    at('paid');
    return { receipt: `R-${to}` };
  }
  const secret = Type.String({ 'x-sensitive': true });
  const readonly = { annotations: { readonly: true } };
  const modules = [
    module({
      id: 'wages.get',
      ...readonly,
      execute({ name }: any) {
        at('read');
        if (name === 'nobody') throw new PublicError('No such person.', { code: 'NO_PERSON' });
        return { amount: name.length };
      },
    }),
    module({
      id: 'bank.pay',
      inputSchema: Type.Object({ to: Type.String(), amount: Type.Number() }),
      execute: ({ to }, { idempotencyKey }) => pay(to, idempotencyKey),
    }),
    module({
      id: 'cards.holder',
      ...readonly,
      inputSchema: Type.Object({ card: secret }),
      outputSchema: Type.Object({ email: secret }),
      execute: ({ card }) => ({ email: `holder-${card.slice(-4)}@example.com` }),
    }),
    module({
      id: 'cards.check',
      ...readonly,
      inputSchema: Type.Object({ card: secret }),
      execute({ card }) {
        throw new Error(`cannot check ${card}`);
      },
    }),
    module({
      id: 'cards.refund',
      approval: { roles: ['manager'] },
      inputSchema: Type.Object({ card: secret, amount: Type.Number() }),
      execute: ({ card }, { idempotencyKey }) => pay(`card ${card.slice(-4)}`, idempotencyKey),
    }),
  ];
  const clerk = scriptedModel(({ text, tools, prompt }: any) =>
    tools?.length > 0 && prompt.at(-1).role === 'user'
      ? { toolCalls: [{ name: 'bank.pay', input: { to: 'bonus', amount: 5 } }] }
      : { text: `Heard: ${text}` },
  );
  const logger = { warn() {}, error() {} };
  return {
    agentsPath: AGENTS,
    store: sqliteStore(databaseIn(folder)),
    modules,
    models: { clerk },
    scheduler: {},
    logger,
  };
}

/** Sees a payroll through, as its people would: they approve, and settle a doubt by looking at the bank's file. */
export async function finishPayroll(
  app: Beddel,
  folder: string,
  names: string[],
  onDoubt = (_paid: boolean) => {},
) {
  for (;;) {
    try {
      return await app.run('payroll', { names }, { runId: 'payroll' });
    } catch (error: any) {
      if (error.code !== 'RUN_WAITING') throw error;
    }
    for (const { path } of (await app.runs.get('payroll')).inDoubt ?? []) {
      const made = effectsIn(folder).find(({ key }) => key === `payroll:${path}`);
      onDoubt(made !== undefined);
      await app.runs.resolve(
        'payroll',
        made ? { path, result: { receipt: `R-${made.to}` } } : { path, retry: true },
      );
    }
    for (const { id } of await app.approvals.list()) await app.approvals.decide(id, { approved: true });
    await sleep(1);
  }
}

/** What `finishPayroll` gives, and whom it pays, if nothing goes wrong. */
export function expectedPayroll(names: string[]) {
  const known = names.filter((name) => name !== 'nobody');
  return {
    result: {
      paid: known.map((name) => ({ receipt: `R-${name}` })),
      failed: names.filter((name) => name === 'nobody').map(() => 'NO_PERSON'),
      rest: [{ receipt: 'R-tax' }, 'Heard: Pay the bonus.', { receipt: 'R-fee' }],
    },
    paid: [...known, 'tax', 'bonus', 'fee'].sort(),
  };
}
