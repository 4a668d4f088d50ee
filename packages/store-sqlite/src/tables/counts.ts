import type { Database } from '../file/database.ts';

export function count(db: Database, key: string, windowMs: number): { count: number; resetIn: number } {
  const now = Date.now();
  db.run('DELETE FROM counts WHERE id = ? AND reset_at <= ?', key, now);
  const sql =
    'INSERT INTO counts VALUES (?, 1, ?) ON CONFLICT DO UPDATE SET count = count + 1 RETURNING count, reset_at';
  const window = db.get(sql, key, now + windowMs) as { count: number; reset_at: number };
  return { count: window.count, resetIn: window.reset_at - now };
}
