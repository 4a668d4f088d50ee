import { type ReactNode, useRef, useState } from 'react';
import { showPanel } from '../panel.tsx';
import { type Agents, Trace } from '../trace/trace.tsx';
import styles from './chat.module.css';
import { Composer } from './composer.tsx';
import { Conversation } from './conversation.tsx';
import type { DeskMessage } from './messages.ts';
import { useAssistant } from './use-assistant.ts';
import { Welcome } from './welcome.tsx';

export interface ChatProps {
  chatId: string;
  history: DeskMessage[];
  agents: Agents;
  ruleBased: boolean;
}

export function Chat({ chatId, history, agents, ruleBased }: ChatProps): ReactNode {
  const assistant = useAssistant(chatId, history);
  const field = useRef<HTMLTextAreaElement>(null);
  const [picked, setPicked] = useState<string>();
  const replies = assistant.messages.filter(({ role }) => role === 'assistant');
  const traced = (replies.find(({ id }) => id === picked) ?? replies.at(-1))?.id;

  function send(text: string): void {
    setPicked(undefined);
    assistant.send(text);
  }

  function showTrace(id: string): void {
    setPicked(id);
    showPanel('trace');
  }

  /** For a button that goes away once it is pressed: the keyboard carries on in the message field. */
  function thenFocus<Args extends unknown[]>(action: (...args: Args) => void): (...args: Args) => void {
    return (...args) => {
      action(...args);
      field.current?.focus();
    };
  }

  return (
    <>
      <main className={styles.chat}>
        {assistant.messages.length === 0 ? (
          <Welcome ruleBased={ruleBased} onPick={thenFocus(send)} />
        ) : (
          <Conversation
            assistant={assistant}
            traced={traced}
            onTrace={showTrace}
            onAnswer={thenFocus(assistant.answer)}
            onRetry={thenFocus(assistant.retry)}
          />
        )}
        <Composer ref={field} busy={assistant.busy} onSend={send} onStop={assistant.stop} />
      </main>
      <Trace runId={traced} agents={agents} />
    </>
  );
}
