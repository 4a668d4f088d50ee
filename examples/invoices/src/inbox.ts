import { module, Type } from 'beddel';

const INBOX_SIZE = 2000;
const GOODS: readonly string[] = ['Green coffee', 'Paper cups', 'Freight', 'Grinder service', 'Oat milk'];

/** Stands in for a mailbox or a bucket of scans. */
export const listInbox = module({
  id: 'inbox.list',
  description: 'Lists the invoices that wait to be read.',
  annotations: { readonly: true },
  inputSchema: Type.Object({ limit: Type.Optional(Type.Integer({ minimum: 1 })) }),
  outputSchema: Type.Object({
    invoices: Type.Array(Type.Object({ file: Type.String(), text: Type.String() })),
  }),
  execute: ({ limit = INBOX_SIZE }) => ({
    invoices: Array.from({ length: Math.min(limit, INBOX_SIZE) }, (_, index) => scanOf(index + 1)),
  }),
});

/** Every 250th invoice has a total that is 10 too high, and two in a thousand came out of the scanner blank. */
function scanOf(serial: number): { file: string; text: string } {
  const number = `INV-${String(serial).padStart(4, '0')}`;
  const file = `${number}.txt`;
  if (serial % 500 === 333) return { file, text: '(blank page)' };

  const lines = GOODS.slice(0, 1 + (serial % GOODS.length)).map((description, position) => ({
    description,
    cents: 500 + ((serial * 7919 + position * 104_729) % 40_000),
  }));
  const total = lines.reduce((sum, { cents }) => sum + cents, serial % 250 === 0 ? 1000 : 0);
  const rows = [...lines, { description: 'Total due', cents: total }].map(
    ({ description, cents }) => `${description.padEnd(20)}${(cents / 100).toFixed(2).padStart(10)}`,
  );
  return { file, text: [`Invoice ${number}`, ...rows].join('\n') };
}
