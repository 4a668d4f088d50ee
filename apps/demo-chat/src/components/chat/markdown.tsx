import { findAndReplace } from 'mdast-util-find-and-replace';
import { memo, type NamedExoticComponent, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import styles from './markdown.module.css';
import { PLACEHOLDER, Sealed } from './sealed.tsx';

/** Makes inline code of each placeholder, which is how some models write one anyway. */
function remarkSealed(): (tree: Parameters<typeof findAndReplace>[0]) => void {
  return (tree) => findAndReplace(tree, [PLACEHOLDER, (value: string) => ({ type: 'inlineCode', value })]);
}

const components: Components = {
  // An image loads with no click, so a model that was tricked could send data away in its address.
  img: ({ alt }) => <span className={styles.image}>Image not loaded{alt && `: ${alt}`}</span>,
  code: ({ children }) => {
    const text = String(children ?? '');
    return text.match(PLACEHOLDER)?.[0] === text ? <Sealed placeholder={text} /> : <code>{text}</code>;
  },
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
      <ReactMarkdown remarkPlugins={[remarkGfm, remarkSealed]} components={components}>
        {text}
      </ReactMarkdown>
    </div>
  );
});
