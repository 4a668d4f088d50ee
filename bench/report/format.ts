import type { CaseResult } from '../harness/case.ts';
import type { Result } from '../harness/rounds.ts';
import type { Unit } from '../harness/workload.ts';

const TIMES: readonly string[] = ['µs', 'ms', 's'];
const SCALES: Record<Unit, readonly string[]> = {
  cpu: TIMES,
  time: TIMES,
  bytes: ['B', 'kB', 'MB'],
  count: ['', 'thousand', 'million'],
};

export function formatCost(cost: number, unit: Unit): string {
  const scale = cost >= 1e6 ? 2 : cost >= 1e3 ? 1 : 0;
  return `${threeDigits(cost / 1000 ** scale)} ${SCALES[unit][scale]}`.trim();
}

export function formatRatio({ ratio, target }: Result): string {
  return ratio === undefined ? '' : `${threeDigits(ratio)}× ${'speed' in target ? 'as fast' : 'the cost'}`;
}

export function formatTarget({ target, unit }: Result): string {
  if ('most' in target) return `at most ${formatCost(target.most, unit)}`;
  return 'speed' in target ? `at least ${target.speed}×` : `at most ${target.cost}×`;
}

/** A case's sizes, costs, growth, and costs against its peer's. `flag` marks a figure that is too high. */
export function formatCase(result: CaseResult, flag: (text: string) => string): string[] {
  const { sizes, costs, unit, growth, outgrows, peer } = result;
  const times = (ratio: number, high: boolean): string =>
    (high ? flag : String)(`${Number(ratio.toPrecision(2))}×`);
  const ratios = costs.map((cost, at) => {
    const theirs = peer?.costs[at];
    return theirs === undefined ? '–' : times(cost / theirs, cost > theirs);
  });
  return [
    sizes.length > 1 ? sizes.map((size) => size.toLocaleString('en')).join(' / ') : '',
    costs.map((cost) => formatCost(cost, unit)).join(' / '),
    growth === undefined ? '' : times(growth, outgrows),
    peer ? `${ratios.join(' / ')} ${peer.name}` : '',
  ];
}

function threeDigits(value: number): number {
  return Number(value.toPrecision(3));
}
