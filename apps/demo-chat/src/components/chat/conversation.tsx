import type { ReactNode } from 'react';
import { ErrorNotice } from '../error-notice.tsx';
import { readFailure } from '../failure.ts';
import { Icon } from '../icon.tsx';
import styles from './conversation.module.css';
import { endedEarly } from './messages.ts';
import { Reply } from './reply.tsx';
import type { Assistant } from './use-assistant.ts';

interface ConversationProps {
  assistant: Assistant;
  /** The reply whose trace is shown. */
  traced: string | undefined;
  onTrace(replyId: string): void;
  onAnswer: Assistant['answer'];
  onRetry(): void;
}

export function Conversation({
  assistant,
  traced,
  onTrace,
  onAnswer,
  onRetry,
}: ConversationProps): ReactNode {
  const { messages, busy, error } = assistant;
  const last = messages.at(-1);
  const question = messages.findLast(({ role }) => role === 'user');
  const stopped = error && readFailure(error.message).code === 'CANCELLED';

  return (
    <div className={styles.scroller}>
      <div className={styles.log} role="log" aria-label="Conversation" aria-busy={busy}>
        {messages.map((message) =>
          message.role === 'user' ? (
            <article
              key={message.id}
              ref={message === question ? scrollIntoView : undefined}
              className={styles.question}
              aria-label="You"
            >
              {message.parts.map((part) => part.type === 'text' && part.text)}
            </article>
          ) : (
            <article key={message.id} className={styles.reply} aria-label="Assistant">
              <Reply message={message} live={busy && message === last} onAnswer={onAnswer} />
              {endedEarly(message) && (
                <p className={styles.note}>
                  {stopped && message === last ? 'Stopped.' : 'This reply did not finish.'}
                </p>
              )}
              <button
                type="button"
                className={styles.traceButton}
                aria-current={message.id === traced}
                onClick={() => onTrace(message.id)}
              >
                <Icon name={busy && message === last ? 'spinner' : 'trace'} /> Trace
              </button>
            </article>
          ),
        )}
        {busy && last === question && (
          <p className={styles.note}>
            <Icon name="spinner" /> Working…
          </p>
        )}
        {error && !stopped && <ErrorNotice error={error} onRetry={onRetry} />}
      </div>
    </div>
  );
}

/** Brings a reader who has scrolled up back to what they have just sent. */
function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
