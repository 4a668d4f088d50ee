export interface Order {
  orderId: string;
  amount: number;
  express: boolean;
  items: { sku: string; quantity: number }[];
}

export type Receipt = { receiptId: string; total: number };

/** What each subject has to put around `execute`, besides the two schemas and the rules. */
export interface Parts {
  execute(order: Order): Promise<Receipt>;
  before(): void;
  after(): void;
  timeout: number;
  /** Those of the user who calls. */
  roles: string[];
}

export type Govern = (parts: Parts) => Promise<(order: Order) => Promise<unknown>>;

export const ID = 'orders.place';

/** Each lets one role call the ids that have a prefix. Only the last covers `ID`. */
export const RULES: readonly { prefix: string; role: string }[] = [
  ...Array.from({ length: 19 }, (_, index) => ({ prefix: `area${index}.`, role: `team${index}` })),
  { prefix: 'orders.', role: 'clerk' },
];

/** The access check for the peers, which have none of their own. */
export function allows(id: string, roles: readonly string[]): boolean {
  return RULES.some(({ prefix, role }) => id.startsWith(prefix) && roles.includes(role));
}
