import { median } from './median.ts';
import { runNode } from './process.ts';
import { loadWorkload, OURS, subjectsOf, type Workload } from './workload.ts';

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
  /** Against the cheapest peer, the way round that `target` is. */
  readonly ratio: number;
  readonly met: boolean;
}

/** Each round runs every subject once, so a change in the machine's load falls on all of them. */
export async function runWorkload(name: string, roundCount: number): Promise<Result> {
  const workload = await loadWorkload(name);
  const samples = new Map<string, number[]>(Object.keys(subjectsOf(workload)).map((key) => [key, []]));
  for (let round = 0; round < roundCount; round++) {
    for (const [subject, rounds] of round % 2 === 0 ? samples : [...samples].reverse()) {
      rounds.push(runNode(['--expose-gc', 'harness/subject.ts', name, subject, '3']).figure);
    }
  }

  function costOf(subject: string): Cost {
    const rounds = samples.get(subject) as number[];
    return { subject, median: median(rounds), rounds };
  }
  const { title, work, unit, target } = workload;
  const ours = costOf(OURS);
  const peers = Object.keys(workload.peers)
    .map(costOf)
    .sort((a, b) => a.median - b.median);
  const floors = Object.keys(workload.floors ?? {}).map(costOf);
  const cost = ours.median / (peers[0] as Cost).median;
  const verdict =
    'speed' in target
      ? { ratio: 1 / cost, met: 1 / cost >= target.speed }
      : { ratio: cost, met: cost <= target.cost };
  return { name, title, work, unit, target, ours, peers, floors, ...verdict };
}
