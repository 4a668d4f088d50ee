import { readdirSync } from 'node:fs';
import { median } from './median.ts';
import { ROUNDS, runRounds } from './rounds.ts';
import { OURS, type Unit } from './workload.ts';

/** Sets a subject up for an input of this size, checks what it does, and gives its whole cost. */
export type Sized = (size: number) => number | Promise<number>;

export type Way = 'library' | 'http' | 'next' | 'command';

/** One row of the breadth. A subject takes its sizes in one process, the smallest first. */
export interface Case {
  readonly name: string;
  readonly way: Way;
  /** What is done, and what a size counts. */
  readonly work: string;
  /** From a small size to a hundred times it; or one size, for work that has none. */
  readonly sizes: readonly number[];
  /** How many units of work a size is, each of which should cost the same. Default: the size. */
  readonly units?: (size: number) => number;
  /** Default: `cpu`. */
  readonly unit?: Unit;
  readonly ours: Sized;
  readonly peer?: Peer | undefined;
  /** How many rounds it takes beside a peer, unless the command says. Default: 3. */
  readonly rounds?: number | undefined;
}

export interface Peer {
  readonly name: string;
  readonly measure: Sized;
  /** The largest size that it is given, if a larger one would take too long. */
  readonly upTo?: number | undefined;
}

/** What all the ways of one feature share. */
export type Row = Pick<Case, 'name' | 'work' | 'sizes' | 'units' | 'rounds'>;

export interface CaseResult extends Pick<Case, 'way' | 'work' | 'sizes'> {
  readonly name: string;
  readonly unit: Unit;
  readonly costs: readonly number[];
  /** It may have costs for only the smaller sizes. */
  readonly peer?: { readonly name: string; readonly costs: readonly number[] } | undefined;
  /** The cost of one unit at the largest size, against that at the smallest. */
  readonly growth?: number | undefined;
  readonly outgrows: boolean;
}

/** Caches and the collector make a large input up to this much dearer. Quadratic work makes it ten times dearer. */
const MOST_GROWTH = 2;

const FOLDER: URL = new URL('../breadth/', import.meta.url);

/** The exports `cases` of the files in `breadth/`, each under `<name>:<way>`. */
export async function loadCases(): Promise<Map<string, Case>> {
  const files = readdirSync(FOLDER).filter((entry) => entry.endsWith('.ts'));
  const tables = await Promise.all(files.map((file) => import(new URL(file, FOLDER).href)));
  const cases: Case[] = tables.flatMap((table) => table.cases);
  return new Map(cases.map((each) => [`${each.name}:${each.way}`, each]));
}

/** One round shows how a cost grows. To tell it from a peer's takes several. */
export function runCase(
  name: string,
  { way, work, sizes, units = Number, unit = 'cpu', peer, rounds = ROUNDS }: Case,
  roundCount: number = rounds,
): CaseResult {
  const samples = runRounds(name, peer ? [OURS, 'peer'] : [OURS], peer && unit === 'cpu' ? roundCount : 1);
  function costsOf(subject: string): number[] {
    const taken = samples.get(subject) as number[][];
    return (taken[0] as number[]).map((_, at) => median(taken.map((round) => round[at] as number)));
  }
  const costs = costsOf(OURS);
  const each = costs.map((cost, at) => cost / units(sizes[at] as number));
  const largest = each.at(-1) as number;
  return {
    name,
    way,
    work,
    sizes,
    unit,
    costs,
    peer: peer && { name: peer.name, costs: costsOf('peer') },
    growth: sizes.length > 1 ? largest / (each[0] as number) : undefined,
    // A fixed cost can hide growth at the smallest size, so the middle one counts too.
    outgrows: largest > MOST_GROWTH * Math.min(...each),
  };
}
