import type { ReactNode } from 'react';
import styles from './welcome.module.css';

const SUGGESTIONS: readonly { prompt: string; shows: string }[] = [
  { prompt: 'List the orders', shows: 'Calls a function that is bound in YAML' },
  { prompt: 'Refund order 1042', shows: 'Denied to a clerk, allowed for a manager' },
  { prompt: 'What is 129.5 * 0.85?', shows: 'Uses the built-in calculator' },
  { prompt: 'Where is order 9999?', shows: 'Shows a tool that fails' },
];

export function Welcome({
  ruleBased,
  onPick,
}: {
  ruleBased: boolean;
  onPick(prompt: string): void;
}): ReactNode {
  return (
    <section className={styles.welcome}>
      <h2>What can I do for the shop?</h2>
      <p>
        This assistant is one YAML file. Each call that it makes is checked against a schema and the shop’s
        access rules.
      </p>
      <ul className={styles.suggestions} aria-label="Suggested prompts">
        {SUGGESTIONS.map(({ prompt, shows }) => (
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
