'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { useRole } from '../api.ts';
import { ErrorNotice } from '../error-notice.tsx';
import { Trace } from '../trace/trace.tsx';
import styles from './chat.module.css';
import { Chat, type ChatProps } from './chat.tsx';
import { type DeskMessage, readThread } from './messages.ts';

/** `useChat` takes its history once, so the chat starts when that has come. */
export function ChatLoader(props: Omit<ChatProps, 'history'>): ReactNode {
  const role = useRole();
  const [history, setHistory] = useState<DeskMessage[] | Error>();
  useEffect(() => void readThread(role, props.chatId).then(setHistory, setHistory), [role, props.chatId]);

  if (Array.isArray(history)) return <Chat {...props} history={history} />;
  return (
    <>
      <main className={styles.loading}>
        {history && <ErrorNotice error={history} onRetry={() => location.reload()} />}
      </main>
      <Trace runId={undefined} agents={props.agents} />
    </>
  );
}
