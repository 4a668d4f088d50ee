import { median } from './median.ts';
import { runSubject } from './process.ts';
import { OURS, subjectsOf, type Target, type Workload } from './workload.ts';

export interface Cost {
  readonly subject: string;
  readonly median: number;
  readonly rounds: readonly number[];
}

export interface Result extends Pick<Workload, 'title' | 'work' | 'unit' | 'target'> {
  readonly name: string;
  readonly ours: Cost;
  /** The cheapest first. */
  readonly peers: readonly Cost[];
  readonly floors: readonly Cost[];
  /** Against the cheapest peer, the way round that `target` is. A target that is a figure has none. */
  readonly ratio?: number;
  readonly met: boolean;
}

export const ROUNDS = 3;

/** Each subject's figures, by round. A round runs every subject once, so a change in load falls on all of them. */
export function runRounds(name: string, subjects: readonly string[], count: number): Map<string, number[][]> {
  const samples = new Map<string, number[][]>(subjects.map((subject) => [subject, []]));
  for (let round = 0; round < count; round++) {
    for (const [subject, rounds] of round % 2 === 0 ? samples : [...samples].reverse()) {
      rounds.push(runSubject(name, subject));
    }
  }
  return samples;
}

export function runWorkload(name: string, workload: Workload, roundCount: number = ROUNDS): Result {
  const samples = runRounds(name, Object.keys(subjectsOf(workload)), workload.once ? 1 : roundCount);

  function costOf(subject: string): Cost {
    const rounds = (samples.get(subject) as number[][]).flat();
    return { subject, median: median(rounds), rounds };
  }
  const { title, work, unit, target } = workload;
  const ours = costOf(OURS);
  const peers = Object.keys(workload.peers)
    .map(costOf)
    .sort((a, b) => a.median - b.median);
  const floors = Object.keys(workload.floors ?? {}).map(costOf);
  return { name, title, work, unit, target, ours, peers, floors, ...judge(target, ours, peers) };
}

function judge(target: Target, ours: Cost, [cheapest]: readonly Cost[]): Pick<Result, 'ratio' | 'met'> {
  if ('most' in target) return { met: ours.median <= target.most };
  const cost = ours.median / (cheapest as Cost).median;
  return 'speed' in target
    ? { ratio: 1 / cost, met: 1 / cost >= target.speed }
    : { ratio: cost, met: cost <= target.cost };
}
