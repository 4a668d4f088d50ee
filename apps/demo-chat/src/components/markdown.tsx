import { memo, type NamedExoticComponent, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import styles from './markdown.module.css';

const components: Components = {
  // An image loads with no click, so a model that was tricked could send data away in its address.
  img: ({ alt }) => <span className={styles.image}>Image not loaded{alt && `: ${alt}`}</span>,
  a: ({ href, children }) => (
    <a href={href || undefined} target="_blank" rel="noreferrer">
      {children}
    </a>
  ),
};

/** A model's text. Raw HTML stays text. Memoised, so a streaming reply does not parse the earlier ones again. */
export const Markdown: NamedExoticComponent<{ text: string }> = memo(function Markdown({ text }): ReactNode {
  return (
    <div className={styles.markdown}>
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={components}>
        {text}
      </ReactMarkdown>
    </div>
  );
});
