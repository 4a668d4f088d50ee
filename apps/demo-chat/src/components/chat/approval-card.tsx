import type { DynamicToolUIPart } from 'ai';
import type { BeddelDataParts } from 'beddel/client';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Icon } from '../icon.tsx';
import { LOOKS, type Outcome } from '../outcome.ts';
import styles from './approval-card.module.css';
import type { Assistant } from './use-assistant.ts';

type Look = readonly [outcome: Outcome, title: string];
type ManagerState = BeddelDataParts['approval']['state'];

const OWN: Partial<Record<DynamicToolUIPart['state'], Look>> = {
  'approval-requested': ['waiting', 'Please confirm'],
  'output-available': ['done', 'You confirmed'],
  'output-denied': ['refused', 'Not confirmed'],
  'output-error': ['refused', 'Not confirmed'],
};

const MANAGER: Record<ManagerState, Look> = {
  waiting: ['waiting', 'Waiting for a manager'],
  approved: ['done', 'A manager approved'],
  refused: ['refused', 'A manager refused'],
  expired: ['refused', 'No manager answered in time'],
  withdrawn: ['refused', 'The request was withdrawn'],
};

export function OwnApproval({
  part,
  onAnswer,
}: {
  part: DynamicToolUIPart;
  onAnswer: Assistant['answer'];
}): ReactNode {
  return (
    <Card look={OWN[part.state] ?? ['running', 'Sending your answer']} text={part.title}>
      {part.state === 'approval-requested' && (
        <div className={styles.actions}>
          <button type="button" className="button" onClick={() => onAnswer(part.approval.id, false)}>
            Decline
          </button>
          <button type="button" className="button primary" onClick={() => onAnswer(part.approval.id, true)}>
            Confirm
          </button>
        </div>
      )}
    </Card>
  );
}

export function ManagerApproval({ state }: { state: ManagerState }): ReactNode {
  if (state !== 'waiting') return <Card look={MANAGER[state]} />;
  return (
    <Card look={MANAGER.waiting} text="You can close this page. The answer will appear here.">
      <div className={styles.actions}>
        <Link href="/manager" className="button">
          Decide as manager
        </Link>
      </div>
    </Card>
  );
}

function Card({
  look: [outcome, title],
  text,
  children,
}: {
  look: Look;
  text?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.card} data-outcome={outcome}>
      <span className={styles.mark}>
        <Icon name={LOOKS[outcome].icon} />
      </span>
      <p>
        <strong>{title}</strong>
        {text}
      </p>
      {children}
    </div>
  );
}
