import { type KeyboardEvent, type ReactNode, type Ref, type SyntheticEvent, useState } from 'react';
import { Icon } from '../icon.tsx';
import styles from './composer.module.css';

interface ComposerProps {
  ref: Ref<HTMLTextAreaElement>;
  busy: boolean;
  onSend(text: string): void;
  onStop(): void;
}

export function Composer({ ref, busy, onSend, onStop }: ComposerProps): ReactNode {
  const [draft, setDraft] = useState('');
  const text = draft.trim();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (busy || !text) return;
    onSend(text);
    setDraft('');
  }

  function onKeyDown(event: KeyboardEvent): void {
    // An input method uses both keys to settle a word.
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter' && !event.shiftKey) submit(event);
    if (event.key === 'Escape' && busy) onStop();
  }

  return (
    <form className={styles.composer} onSubmit={submit}>
      <div className={styles.box}>
        <textarea
          ref={ref}
          rows={1}
          aria-label="Message"
          placeholder="Ask about an order"
          enterKeyHint="send"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={onKeyDown}
          // biome-ignore lint/a11y/noAutofocus: the page is for typing in this field
          autoFocus
        />
        {/* One button that is never disabled, so it keeps the focus when a reply starts or ends. */}
        <button type="button" aria-disabled={!busy && !text} onClick={busy ? onStop : submit}>
          <Icon name={busy ? 'stop' : 'send'} />
          {busy ? 'Stop' : 'Send'}
        </button>
      </div>
      <p>Enter sends · Shift+Enter adds a line · Esc stops</p>
    </form>
  );
}
