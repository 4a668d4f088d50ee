import type { ReactNode } from 'react';
import type { Role } from '../../roles.ts';
import { useRole } from '../api.ts';
import styles from './welcome.module.css';

const LEDGER = { prompt: 'Show all customers’ orders', shows: 'Denied to a customer, allowed for a manager' };

const SUGGESTIONS: Record<Role, readonly { prompt: string; shows: string }[]> = {
  customer: [
    { prompt: 'List my orders', shows: 'Reads the shop’s database' },
    { prompt: 'Where is order 1043?', shows: 'Keeps your address from the model' },
    { prompt: 'Refund order 1041', shows: 'Asks you to confirm' },
    { prompt: 'I want my money back for the grinder', shows: 'Above $100, so it waits for a manager' },
    LEDGER,
    { prompt: 'Where is order 2001?', shows: 'Fails, since it is someone else’s' },
  ],
  manager: [LEDGER, { prompt: 'What is 129.5 * 0.85?', shows: 'Uses the built-in calculator' }],
};

export function Welcome({
  ruleBased,
  onPick,
}: {
  ruleBased: boolean;
  onPick(prompt: string): void;
}): ReactNode {
  const role = useRole();
  return (
    <section className={styles.welcome}>
      <h2>How can we help?</h2>
      <p>
        A coffee shop’s support desk, run by agents written in YAML. Every call is checked against a schema
        and the shop’s access rules.
      </p>
      <ul className={styles.suggestions} aria-label="Suggested prompts">
        {SUGGESTIONS[role].map(({ prompt, shows }) => (
          <li key={prompt}>
            <button type="button" onClick={() => onPick(prompt)}>
              <strong>{prompt}</strong>
              <span>{shows}</span>
            </button>
          </li>
        ))}
      </ul>
      {ruleBased && (
        <p className={styles.note}>
          No model is set, so a few keyword rules answer; their tool calls are real. For an LLM, set{' '}
          <code>GEMINI_API_KEY</code> or <code>OPENAI_BASE_URL</code>.
        </p>
      )}
    </section>
  );
}
