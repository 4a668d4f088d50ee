'use client';

import type { Approval } from 'beddel';
import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { BASE, request, useInbox } from '../api.ts';
import { ErrorNotice } from '../error-notice.tsx';
import { Icon } from '../icon.tsx';
import styles from './manager.module.css';

/** The input of `payments.refund`, which is all that asks a manager. */
interface Refund {
  orderId: string;
  item: string;
  cents: number;
  receiptTo: string;
}

const dollars: Intl.NumberFormat = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });

export function Inbox(): ReactNode {
  const { data, error, mutate } = useInbox();
  const [outcome, setOutcome] = useState<string | Error>('');
  const heading = useRef<HTMLHeadingElement>(null);
  const problem = outcome instanceof Error ? outcome : error;

  async function decide({ id, input }: Approval, approved: boolean, comment: string): Promise<void> {
    await request('manager', 'POST', `${BASE}/approvals/${id}`, {
      approved,
      comment: comment.trim() || null,
    });
    setOutcome(`You ${approved ? 'approved' : 'refused'} the refund of order ${(input as Refund).orderId}.`);
    heading.current?.focus();
    await mutate();
  }

  return (
    <section aria-labelledby="approvals">
      <div className={styles.heading}>
        <h2 id="approvals" ref={heading} tabIndex={-1}>
          Approvals
        </h2>
        <p role="status">{typeof outcome === 'string' && outcome}</p>
      </div>
      {problem && <ErrorNotice error={problem} />}
      {data?.approvals.length === 0 && (
        <p className={styles.empty}>
          <Icon name="inbox" /> Nothing waits for you. Refunds above $100 appear here.
        </p>
      )}
      {/* Oldest first, so that a new request moves no button. */}
      {data?.approvals.toReversed().map((approval) => (
        <Request
          key={approval.id}
          approval={approval}
          onDecide={(...answer) => decide(approval, ...answer).catch(setOutcome)}
        />
      ))}
    </section>
  );
}

function Request({
  approval,
  onDecide,
}: {
  approval: Approval;
  onDecide(approved: boolean, comment: string): void;
}): ReactNode {
  const [comment, setComment] = useState('');
  const { orderId, item, cents, receiptTo } = approval.input as Refund;

  function answer(event: MouseEvent, approved: boolean): void {
    // The second half of a double click may land on the request that has moved up.
    if (event.detail < 2) onDecide(approved, comment);
  }

  return (
    <article className={styles.request} aria-label={`Order ${orderId}`}>
      <h3>
        Refund {dollars.format(cents / 100)} for order {orderId} ({item})
      </h3>
      <p>{approval.message}</p>
      <dl>
        <div>
          <dt>Asked by</dt>
          <dd>{approval.requestedBy}</dd>
        </div>
        <div>
          <dt>Receipt to</dt>
          <dd>{receiptTo}</dd>
        </div>
        <div>
          <dt>Expires</dt>
          <dd>
            {new Date(approval.expiresAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' })}
          </dd>
        </div>
      </dl>
      <div className={styles.answer}>
        <input
          aria-label="Reason"
          placeholder="Reason, if you refuse"
          maxLength={200}
          value={comment}
          onChange={(event) => setComment(event.target.value)}
        />
        <button type="button" className="button" onClick={(event) => answer(event, false)}>
          Refuse
        </button>
        <button type="button" className="button primary" onClick={(event) => answer(event, true)}>
          Approve
        </button>
      </div>
    </article>
  );
}
