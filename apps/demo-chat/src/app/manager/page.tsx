import type { ReactNode } from 'react';
import { Inbox } from '../../components/manager/inbox.tsx';
import { Ledger } from '../../components/manager/ledger.tsx';
import styles from '../../components/manager/manager.module.css';

export default function Page(): ReactNode {
  return (
    <main className={styles.page}>
      <Inbox />
      <Ledger />
    </main>
  );
}
