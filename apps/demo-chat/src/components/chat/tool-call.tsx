import type { DynamicToolUIPart } from 'ai';
import type { ReactNode } from 'react';
import { readFailure } from '../failure.ts';
import { Icon } from '../icon.tsx';
import { LOOKS, type Outcome, outcomeOfError } from '../outcome.ts';
import { useTrace } from '../trace/use-trace.ts';
import { Json } from '../value.tsx';
import styles from './tool-call.module.css';

interface ToolCallProps {
  part: DynamicToolUIPart;
  runId: string;
  /** How a call stands that has no result. */
  unfinished: Outcome;
}

export function ToolCall({ part, runId, unfinished }: ToolCallProps): ReactNode {
  const failure = part.state === 'output-error' ? readFailure(part.errorText) : undefined;
  const outcome = failure
    ? outcomeOfError(failure.code)
    : part.state === 'output-available'
      ? 'done'
      : unfinished;
  // The stream never says which rule it was. The trace does.
  const rule = useTrace(outcome === 'denied' ? runId : undefined)?.find((row) => row.rule)?.rule;

  return (
    <div className={styles.call} data-outcome={outcome}>
      <details>
        <summary>
          <Icon name={LOOKS[outcome].icon} />
          <code>{part.toolName}</code>
          {LOOKS[outcome].word}
          <Icon name="chevron" />
        </summary>
        <Json name="Input" value={part.input} />
        <Json name="Output" value={part.output} />
      </details>
      {failure && <p className={styles.reason}>{rule ?? failure.message}</p>}
    </div>
  );
}
