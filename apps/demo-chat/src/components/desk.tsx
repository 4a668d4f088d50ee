'use client';

import { type ReactNode, useRef, useState } from 'react';
import type { Role } from '../roles.ts';
import { Composer } from './composer.tsx';
import { Conversation } from './conversation.tsx';
import styles from './desk.module.css';
import { Header } from './header.tsx';
import { useAssistant } from './use-assistant.ts';
import { Welcome } from './welcome.tsx';

export function Desk({ modelLabel, ruleBased }: { modelLabel: string; ruleBased: boolean }): ReactNode {
  const [role, setRole] = useState<Role>('clerk');
  const assistant = useAssistant(role);
  const field = useRef<HTMLTextAreaElement>(null);

  /** For a button that goes away once it is pressed: the keyboard carries on in the message field. */
  function thenFocus<Args extends unknown[]>(action: (...args: Args) => void): (...args: Args) => void {
    return (...args) => {
      action(...args);
      field.current?.focus();
    };
  }

  return (
    <div className={styles.desk}>
      <Header modelLabel={modelLabel} role={role} onRole={setRole} onNewChat={thenFocus(assistant.reset)} />
      <main className={styles.main}>
        {assistant.messages.length === 0 ? (
          <Welcome ruleBased={ruleBased} onPick={thenFocus(assistant.send)} />
        ) : (
          <Conversation assistant={assistant} onRetry={thenFocus(assistant.retry)} />
        )}
        <Composer ref={field} busy={assistant.busy} onSend={assistant.send} onStop={assistant.stop} />
      </main>
    </div>
  );
}
