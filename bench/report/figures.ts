import { availableParallelism, cpus, totalmem } from 'node:os';
import type { Result } from '../harness/rounds.ts';
import type { Target, Unit } from '../harness/workload.ts';

/** All that one run found. `--json` writes this, and the page is drawn from it. */
export interface Figures {
  readonly date: string;
  readonly machine: string;
  readonly rounds: number;
  readonly results: readonly Result[];
}

const SCALES: Record<Unit, readonly string[]> = { cpu: ['µs', 'ms', 's'], heap: ['B', 'kB', 'MB'] };

export function describeMachine(): string {
  const hardware = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${hardware}, ${process.platform} ${process.arch}, Node ${process.versions.node}`;
}

export function formatCost(cost: number, unit: Unit): string {
  const scale = cost >= 1e6 ? 2 : cost >= 1e3 ? 1 : 0;
  return `${threeDigits(cost / 1000 ** scale)} ${SCALES[unit][scale]}`;
}

export function formatRatio({ ratio, target }: Result): string {
  return `${threeDigits(ratio)}× ${'speed' in target ? 'as fast' : 'the cost'}`;
}

export function formatTarget(target: Target): string {
  return 'speed' in target ? `at least ${target.speed}×` : `at most ${target.cost}×`;
}

function threeDigits(value: number): number {
  return Number(value.toPrecision(3));
}
