import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';
import styles from './panel.module.css';

interface PanelProps {
  id: string;
  title: string;
  side: 'start' | 'end';
  children: ReactNode;
}

/** A column of the page where there is room, and otherwise a popover. */
export function Panel({ id, title, side, children }: PanelProps): ReactNode {
  return (
    <aside id={id} className={styles.panel} data-side={side} popover="auto" aria-label={title}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        <button type="button" className="icon-button" popoverTarget={id} aria-label="Close">
          <Icon name="close" />
        </button>
      </div>
      {children}
    </aside>
  );
}

export function showPanel(id: string): void {
  const panel = document.getElementById(id);
  if (!panel || panel.checkVisibility()) return;
  panel.showPopover();
  panel.querySelector('button')?.focus();
}

export function hidePanel(id: string): void {
  document.getElementById(id)?.hidePopover();
}
