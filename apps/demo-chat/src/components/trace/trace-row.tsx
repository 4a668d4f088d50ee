import type { ReactNode } from 'react';
import { Icon } from '../icon.tsx';
import { LOOKS } from '../outcome.ts';
import { Json, Value } from '../value.tsx';
import type { Row } from './rows.ts';
import styles from './trace.module.css';

interface TraceRowProps {
  row: Row;
  /** The milliseconds that a whole bar stands for. */
  span: number;
  source: string | undefined;
}

export function TraceRow({ row, span, source = '' }: TraceRowProps): ReactNode {
  const { icon, word } = LOOKS[row.outcome];
  const took = row.end - row.start;
  const indent = { paddingInlineStart: `calc(${row.depth} * min(0.75rem, 2vw))` };
  const [first, ...rest] = excerpt(source, row.place.line);

  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: ARIA 1.2 gives a list item a level
    <li data-outcome={row.outcome} aria-level={row.depth + 1}>
      <details>
        <summary>
          <span className={styles.name} style={indent}>
            <span role="img" aria-label={word} title={word}>
              <Icon name={icon} />
            </span>
            <code>{row.name}</code>
            <small>{row.detail}</small>
          </span>
          <span className={styles.number}>{row.tokens > 0 && row.tokens.toLocaleString('en')}</span>
          <span className={styles.number}>{row.outcome === 'running' ? '…' : milliseconds(took)}</span>
          <span className={styles.track}>
            <span
              style={{
                left: `min(${(row.start / span) * 100}%, 100% - 3px)`,
                width: `${(took / span) * 100}%`,
              }}
            />
          </span>
        </summary>
        <Value name={`${row.place.agentId}.yaml:${row.place.line}`}>
          <mark>{first}</mark>
          {rest.join('\n')}
        </Value>
        <Json name="Input" value={row.input} />
        <Json name="Output" value={row.output} />
        <Json name="Error" value={row.error} />
      </details>
      {row.rule && (
        <p className={styles.rule} style={indent}>
          {row.rule}
        </p>
      )}
    </li>
  );
}

function milliseconds(time: number): string {
  return time < 1 ? '<1' : Math.round(time).toLocaleString('en');
}

/** The numbered lines of the step that begins at `line`, or of the whole file from line 1. */
function excerpt(source: string, line: number): string[] {
  const lines = source
    .trimEnd()
    .split(/\r?\n/)
    .slice(line - 1);
  const indent = lines[0]?.search(/\S/) ?? 0;
  const end = lines.findIndex(
    (text, place) => place > 0 && line > 1 && text.slice(0, indent + 1).trim() !== '',
  );
  return lines
    .slice(0, end === -1 ? undefined : end)
    .join('\n')
    .trimEnd()
    .split('\n')
    .map((text, place) => `${String(line + place).padStart(2)}  ${text.slice(indent)}`);
}
