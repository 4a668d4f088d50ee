import { generateId } from 'ai';
import type { ThreadSummary } from 'beddel';
import Link from 'next/link';
import { usePathname, useRouter } from 'next/navigation';
import { type ReactNode, useRef, useState } from 'react';
import { BASE, request, useGet, useRole } from '../api.ts';
import { ErrorNotice } from '../error-notice.tsx';
import { Icon } from '../icon.tsx';
import { hidePanel, Panel } from '../panel.tsx';
import styles from './sidebar.module.css';

export function Sidebar(): ReactNode {
  const role = useRole();
  const path = usePathname();
  const router = useRouter();
  const { data, mutate } = useGet<{ threads: ThreadSummary[] }>(role, `${BASE}/threads`);
  const [error, setError] = useState<Error>();
  const newChat = useRef<HTMLButtonElement>(null);

  function startChat(): void {
    hidePanel('chats');
    router.push(`/${role}/${generateId()}`);
  }

  async function remove({ id, title }: ThreadSummary): Promise<void> {
    if (!confirm(`Delete “${title}”? A refund that still waits in it is withdrawn.`)) return;
    setError(undefined);
    await request(role, 'DELETE', `${BASE}/threads/${encodeURIComponent(id)}`);
    if (path === `/${role}/${id}`) startChat();
    else newChat.current?.focus();
    await mutate();
  }

  const link = (href: string, label: ReactNode): ReactNode => (
    <Link
      href={href}
      prefetch={false}
      aria-current={href === path && 'page'}
      onClick={() => hidePanel('chats')}
    >
      {label}
    </Link>
  );

  return (
    <Panel id="chats" title="Chats" side="start">
      <nav className={styles.chats} aria-label="Past chats">
        <button ref={newChat} type="button" className="button" onClick={startChat}>
          <Icon name="plus" /> New chat
        </button>
        {error && <ErrorNotice error={error} />}
        <ul>
          {role === 'manager' && (
            <li>
              {link(
                '/manager',
                <>
                  <Icon name="inbox" /> Approvals
                </>,
              )}
            </li>
          )}
          {data?.threads.map((thread) => (
            <li key={thread.id}>
              {link(`/${role}/${encodeURIComponent(thread.id)}`, <span>{thread.title}</span>)}
              <button
                type="button"
                className="icon-button"
                aria-label={`Delete “${thread.title}”`}
                onClick={() => remove(thread).catch(setError)}
              >
                <Icon name="trash" />
              </button>
            </li>
          ))}
        </ul>
        {data?.threads.length === 0 && <p className={styles.empty}>No chats yet.</p>}
      </nav>
    </Panel>
  );
}
