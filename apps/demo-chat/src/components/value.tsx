import type { ReactNode } from 'react';
import styles from './value.module.css';

/** A named block of code, which the keyboard can scroll. */
export function Value({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <figure className={styles.value}>
      <figcaption>{name}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre tabIndex={0}>{children}</pre>
    </figure>
  );
}

export function Json({ name, value }: { name: string; value: unknown }): ReactNode {
  return value !== undefined && <Value name={name}>{JSON.stringify(value, null, 2)}</Value>;
}
