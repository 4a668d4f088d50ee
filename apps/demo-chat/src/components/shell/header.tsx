import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useInbox, useRole } from '../api.ts';
import { Icon } from '../icon.tsx';
import { showPanel } from '../panel.tsx';
import styles from './header.module.css';

export function Header({ modelLabel }: { modelLabel: string }): ReactNode {
  const role = useRole();
  const path = usePathname();
  const waiting = useInbox().data?.approvals.length ?? 0;
  // The switch leads back to the chat that the customer left.
  const [customerPath, setCustomerPath] = useState('/');
  if (role === 'customer' && path !== customerPath) setCustomerPath(path);

  return (
    <header className={styles.header}>
      <button
        type="button"
        className={`icon-button ${styles.menu}`}
        aria-label="Chats"
        onClick={() => showPanel('chats')}
      >
        <Icon name="menu" />
      </button>
      <span className={styles.mark}>
        <Icon name="cup" />
      </span>
      <div className={styles.title}>
        <h1>Support desk</h1>
        <p>{modelLabel}</p>
      </div>
      <nav className={styles.roles} aria-label="Your role">
        <Link href={customerPath} prefetch={false} aria-current={role === 'customer'}>
          Customer
        </Link>
        <Link href="/manager" aria-current={role === 'manager'} aria-label={`Manager, ${waiting} waiting`}>
          Manager {waiting > 0 && <span className={styles.count}>{waiting}</span>}
        </Link>
      </nav>
    </header>
  );
}
