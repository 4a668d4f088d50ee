import { isToolUIPart } from 'ai';
import type { ReactNode } from 'react';
import styles from './conversation.module.css';
import { ErrorNotice } from './error-notice.tsx';
import { Markdown } from './markdown.tsx';
import { ToolCall } from './tool-call.tsx';
import type { Assistant, Denial, DeskMessage } from './use-assistant.ts';

export function Conversation({ assistant, onRetry }: { assistant: Assistant; onRetry(): void }): ReactNode {
  const { messages, busy, error, stopped, denials } = assistant;
  const last = messages.at(-1);
  const writing = last?.role === 'assistant' && last.parts.at(-1)?.type === 'text';
  const question = messages.findLast((message) => message.role === 'user');

  return (
    <div className={styles.scroller}>
      <div className={styles.log} role="log" aria-label="Conversation" aria-busy={busy}>
        {messages.map((message) => (
          <article
            key={message.id}
            ref={message === question ? scrollIntoView : undefined}
            className={message.role === 'user' ? styles.question : styles.reply}
            aria-label={message.role === 'user' ? 'You' : 'Assistant'}
          >
            {partsOf(message, busy && message === last, denials)}
          </article>
        ))}
        {busy && !writing && <p className={styles.working}>Working…</p>}
        {stopped && <p className={styles.stopped}>Stopped.</p>}
        {error && <ErrorNotice error={error} onRetry={onRetry} />}
      </div>
    </div>
  );
}

/** Parts are only ever appended, so a part's place is its identity. */
function partsOf(message: DeskMessage, live: boolean, denials: readonly Denial[]): ReactNode[] {
  return message.parts.map((part, place) => {
    const key = `${message.id}:${place}`;
    if (isToolUIPart(part)) return <ToolCall key={key} part={part} live={live} denials={denials} />;
    if (part.type !== 'text') return null;
    return message.role === 'user' ? part.text : <Markdown key={key} text={part.text} />;
  });
}

/** Brings a reader who has scrolled up back to what they have just sent. */
function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView();
}
