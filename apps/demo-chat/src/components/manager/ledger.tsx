'use client';

import { type ReactNode, useState } from 'react';
import useSWR from 'swr';
import type { LedgerRow } from '../../shop/orders.ts';
import { BASE, request } from '../api.ts';
import { ErrorNotice } from '../error-notice.tsx';
import styles from './manager.module.css';

/** An agent that does not stream answers a plain POST with JSON, under the same ACL as in a chat. */
function runAgent(agentId: string): Promise<{ orders: LedgerRow[] }> {
  return request('manager', 'POST', BASE, { agentId });
}

export function Ledger(): ReactNode {
  const { data, mutate } = useSWR('ledger', runAgent, { refreshInterval: 1500 });
  const [error, setError] = useState<Error>();

  async function reset(): Promise<void> {
    if (!confirm('Undo all refunds?')) return;
    setError(undefined);
    await runAgent('reset');
    await mutate();
  }

  return (
    <section aria-labelledby="orders">
      <div className={styles.heading}>
        <h2 id="orders">Orders</h2>
        <button type="button" className="button" onClick={() => reset().catch(setError)}>
          Reset the shop
        </button>
      </div>
      {error && <ErrorNotice error={error} />}
      <table className={styles.ledger}>
        <thead>
          <tr>
            <th>Order</th>
            <th>Customer</th>
            <th>Item</th>
            <th>Status</th>
            <th>Total</th>
          </tr>
        </thead>
        <tbody>
          {data?.orders.map(({ id, customerId, item, status, total }) => (
            <tr key={id}>
              <td>{id}</td>
              <td>{customerId}</td>
              <td>{item}</td>
              <td>
                <span data-status={status}>{status}</span>
              </td>
              <td>{total}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
