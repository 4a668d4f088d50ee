import type { ReactNode } from 'react';
import useSWR from 'swr';
import { BASE, request, useRole } from '../api.ts';
import { Icon } from '../icon.tsx';
import styles from './markdown.module.css';

export const PLACEHOLDER: RegExp = /sealed_[0-9a-f]{24}/g;

/** A value that the model has never seen. The server gives it to its owner once, so the page remembers it. */
export function Sealed({ placeholder }: { placeholder: string }): ReactNode {
  const role = useRole();
  const { data: shown, mutate } = useSWR<string>(placeholder, null);

  async function reveal(): Promise<void> {
    if (shown) return;
    const answer = request<{ value: string }>(role, 'POST', `${BASE}/sealed/${placeholder}`);
    await mutate(
      answer.then(
        ({ value }) => value,
        () => 'Cannot be shown again',
      ),
    );
  }

  return (
    <button type="button" className={styles.sealed} aria-disabled={Boolean(shown)} onClick={reveal}>
      <Icon name="lock" />
      {shown ?? 'Show sealed address'}
    </button>
  );
}
