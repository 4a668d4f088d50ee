'use client';

import type { ReactNode } from 'react';
import { SWRConfig, type SWRConfiguration } from 'swr';
import { Header } from './header.tsx';
import styles from './shell.module.css';
import { Sidebar } from './sidebar.tsx';

const POLLING: SWRConfiguration = {
  dedupingInterval: 100,
  // At a steady pace, so that the page is back as soon as a restarted server is.
  onErrorRetry: (_error, _key, _config, revalidate) => void setTimeout(revalidate, 2000),
};

export function Shell({ modelLabel, children }: { modelLabel: string; children: ReactNode }): ReactNode {
  return (
    <SWRConfig value={POLLING}>
      <div className={styles.shell}>
        <Header modelLabel={modelLabel} />
        <div className={styles.columns}>
          <Sidebar />
          {children}
        </div>
      </div>
    </SWRConfig>
  );
}
