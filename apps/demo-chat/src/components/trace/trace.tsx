import type { ReactNode } from 'react';
import { Panel } from '../panel.tsx';
import type { Row } from './rows.ts';
import styles from './trace.module.css';
import { TraceRow } from './trace-row.tsx';
import { useTrace } from './use-trace.ts';

export interface Agents {
  /** Each agent's YAML, by its id. */
  readonly sources: Readonly<Record<string, string>>;
  readonly tokenBudget: number | undefined;
}

export function Trace({ runId, agents }: { runId: string | undefined; agents: Agents }): ReactNode {
  const rows = useTrace(runId);
  const root = rows?.[0];
  return (
    <Panel id="trace" title="Trace" side="end">
      {!runId && (
        <p className={styles.empty}>Each reply’s steps, model calls and tools appear here as they run.</p>
      )}
      {rows?.length === 0 && <p className={styles.empty}>This reply’s trace is no longer kept.</p>}
      {root && (
        <>
          <Totals root={root} rows={rows} tokenBudget={agents.tokenBudget} />
          <div className={styles.columns} aria-hidden="true">
            <span>Step</span>
            <span>Tokens</span>
            <span>ms</span>
          </div>
          <ol key={runId} className={styles.rows}>
            {rows.map((row) => (
              <TraceRow key={row.path} row={row} span={root.end} source={agents.sources[row.place.agentId]} />
            ))}
          </ol>
        </>
      )}
    </Panel>
  );
}

function Totals({
  root,
  rows,
  tokenBudget,
}: {
  root: Row;
  rows: readonly Row[];
  tokenBudget: number | undefined;
}): ReactNode {
  return (
    <dl className={styles.totals}>
      <div>
        <dt>Running time</dt>
        <dd>{(root.end / 1000).toFixed(2)} s</dd>
      </div>
      <div>
        <dt>Model calls</dt>
        <dd>{rows.filter(({ name }) => name.startsWith('model.')).length}</dd>
      </div>
      <div>
        <dt>Token budget</dt>
        <dd>
          {root.tokens.toLocaleString('en')}
          {tokenBudget && <small> of {tokenBudget.toLocaleString('en')}</small>}
        </dd>
      </div>
    </dl>
  );
}
