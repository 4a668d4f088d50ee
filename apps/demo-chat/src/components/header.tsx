import type { ReactNode } from 'react';
import { ROLES, type Role } from '../roles.ts';
import styles from './header.module.css';
import { Icon } from './icon.tsx';

const ROLE_NAMES: Record<Role, string> = { clerk: 'Clerk', manager: 'Manager' };

interface HeaderProps {
  modelLabel: string;
  role: Role;
  onRole(role: Role): void;
  onNewChat(): void;
}

export function Header({ modelLabel, role, onRole, onNewChat }: HeaderProps): ReactNode {
  return (
    <header className={styles.header}>
      <span className={styles.mark}>
        <Icon name="cup" />
      </span>
      <div className={styles.title}>
        <h1>Shop desk</h1>
        <p>{modelLabel}</p>
      </div>
      <fieldset className={styles.roles} aria-label="Your role">
        {ROLES.map((name) => (
          <label key={name}>
            <input type="radio" name="role" checked={name === role} onChange={() => onRole(name)} />
            {ROLE_NAMES[name]}
          </label>
        ))}
      </fieldset>
      <button
        type="button"
        className={styles.newChat}
        aria-label="New chat"
        title="New chat"
        onClick={onNewChat}
      >
        <Icon name="plus" />
      </button>
    </header>
  );
}
