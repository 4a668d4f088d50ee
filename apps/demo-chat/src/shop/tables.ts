import type { DatabaseSync } from 'node:sqlite';
import { lazyDatabase } from '../database.ts';

export const shop: () => DatabaseSync = lazyDatabase(
  'shop.db',
  `CREATE TABLE IF NOT EXISTS orders (
     id TEXT PRIMARY KEY,
     customerId TEXT NOT NULL,
     email TEXT NOT NULL,
     item TEXT NOT NULL,
     cents INTEGER NOT NULL,
     status TEXT NOT NULL
   );
   -- A row here is money that has moved.
   CREATE TABLE IF NOT EXISTS refunds (
     idempotencyKey TEXT PRIMARY KEY,
     orderId TEXT NOT NULL UNIQUE REFERENCES orders,
     cents INTEGER NOT NULL,
     receiptTo TEXT NOT NULL
   );
   INSERT OR IGNORE INTO orders VALUES
     ('1041', 'customer-1', 'customer-1@example.com', 'Pour-over kettle', 6400, 'delivered'),
     ('1042', 'customer-1', 'customer-1@example.com', 'Burr grinder', 12950, 'delivered'),
     ('1043', 'customer-1', 'customer-1@example.com', 'House blend, 1 kg', 2875, 'shipped'),
     ('1044', 'customer-1', 'customer-1@example.com', 'Two stoneware mugs', 3600, 'packing'),
     ('2001', 'customer-2', 'customer-2@example.com', 'Espresso machine', 54900, 'delivered'),
     ('2002', 'customer-2', 'customer-2@example.com', 'Paper filters', 850, 'shipped');`,
);
