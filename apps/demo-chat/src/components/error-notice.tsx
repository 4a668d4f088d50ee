import type { ReactNode } from 'react';
import styles from './error-notice.module.css';
import { readFailure } from './failure.ts';
import { Icon } from './icon.tsx';

export function ErrorNotice({ error, onRetry }: { error: Error; onRetry?(): void }): ReactNode {
  const { message, code, traceId } = readFailure(error.message);
  return (
    <div className={styles.notice} role="alert">
      <Icon name="warning" />
      <div>
        <p>{message}</p>
        {code && (
          <code>
            {code} · trace {traceId}
          </code>
        )}
      </div>
      {onRetry && (
        <button type="button" className="button" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}
