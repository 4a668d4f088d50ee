import { availableParallelism, cpus, totalmem } from 'node:os';
import type { CaseResult } from '../harness/case.ts';
import type { Result } from '../harness/rounds.ts';

/** `measured` says when and on what. */
export type Stamped<Found> = Found & { readonly measured: string };

/** `--json` writes this, and the page is drawn from it. */
export interface Figures {
  readonly workloads: Stamped<Result>[];
  readonly cases: Stamped<CaseResult>[];
}

export function describeOccasion(): string {
  const hardware = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  const day = new Date().toISOString().slice(0, 10);
  return `${day}, on ${hardware}, ${process.platform} ${process.arch}, Node ${process.versions.node}`;
}

/** The newest figures for each of these names, in their order. */
export function merge(kept: Figures, fresh: Figures, names: readonly string[]): Figures {
  function newest<Row extends { name: string }>(rows: readonly Row[]): Row[] {
    return names.flatMap((name) => rows.findLast((row) => row.name === name) ?? []);
  }
  return {
    workloads: newest([...kept.workloads, ...fresh.workloads]),
    cases: newest([...kept.cases, ...fresh.cases]),
  };
}

export function toJson(figures: Figures): string {
  const shorten = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toPrecision(4)) : value;
  return `${JSON.stringify(figures, shorten, 2)}\n`;
}
