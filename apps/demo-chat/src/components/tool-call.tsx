import { type DynamicToolUIPart, getToolName, type ToolUIPart } from 'ai';
import type { ReactNode } from 'react';
import { readFailure } from './failure.ts';
import { Icon, type IconName } from './icon.tsx';
import styles from './tool-call.module.css';
import type { Denial } from './use-assistant.ts';

type Outcome = 'running' | 'done' | 'denied' | 'failed' | 'unknown';

const LOOKS: Record<Outcome, { icon: IconName; word: string }> = {
  running: { icon: 'spinner', word: 'Running' },
  done: { icon: 'check', word: 'Done' },
  denied: { icon: 'lock', word: 'Denied' },
  failed: { icon: 'warning', word: 'Failed' },
  // The reply ended first. The call may or may not have taken effect.
  unknown: { icon: 'stop', word: 'No result' },
};

interface ToolCallProps {
  part: ToolUIPart | DynamicToolUIPart;
  /** Whether its message is still streaming. */
  live: boolean;
  denials: readonly Denial[];
}

export function ToolCall(props: ToolCallProps): ReactNode {
  const { part } = props;
  const { outcome, reason } = outcomeOf(props);
  const { icon, word } = LOOKS[outcome];
  return (
    <div className={styles.call} data-outcome={outcome}>
      <details>
        <summary>
          <Icon name={icon} />
          <code>{getToolName(part)}</code>
          {word}
          <Icon name="chevron" />
        </summary>
        <dl>
          <Value name="Input" value={part.input} />
          {part.state === 'output-available' && <Value name="Output" value={part.output} />}
        </dl>
      </details>
      {reason && <p className={styles.reason}>{reason}</p>}
    </div>
  );
}

function outcomeOf({ part, live, denials }: ToolCallProps): { outcome: Outcome; reason?: string } {
  if (part.state === 'output-available') return { outcome: 'done' };
  if (part.state !== 'output-error') return { outcome: live ? 'running' : 'unknown' };

  const { code, message, traceId } = readFailure(part.errorText);
  if (code !== 'ACL_DENIED') return { outcome: 'failed', reason: message };
  const rules = new Set(denials.filter((denial) => denial.traceId === traceId).map((denial) => denial.rule));
  return { outcome: 'denied', reason: rules.size > 0 ? `Rule: ${[...rules].join(' ')}` : message };
}

function Value({ name, value }: { name: string; value: unknown }): ReactNode {
  return (
    <>
      <dt>{name}</dt>
      <dd>
        <pre>{JSON.stringify(value, null, 2)}</pre>
      </dd>
    </>
  );
}
