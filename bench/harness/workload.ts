import { readdirSync } from 'node:fs';

/** Sets a subject up, checks what it does, and gives its cost. It has a process to itself. */
export type Measure = () => Promise<number>;

/** At least so many times as fast as the cheapest peer; at most so many times its cost; or at most this figure. */
export type Target = { readonly speed: number } | { readonly cost: number } | { readonly most: number };

/** `cpu` is microseconds of process CPU time, and `time` microseconds that pass. */
export type Unit = 'cpu' | 'time' | 'bytes' | 'count';

/** Every subject's process loads this, so a subject imports its library inside its own `Measure`. */
export interface Workload {
  readonly title: string;
  /** The work, in a sentence or two for the page of figures. */
  readonly work: string;
  readonly unit: Unit;
  readonly target: Target;
  readonly ours: Measure;
  readonly peers: Readonly<Record<string, Measure>>;
  /** Costs that every subject pays. They are shown, and not compared with. */
  readonly floors?: Readonly<Record<string, Measure>>;
  /** One round is enough: the figure is a size, a count, or mostly a fixed wait. */
  readonly once?: boolean;
  /** A line for each thing that it needs and this machine lacks. With any, it is skipped. */
  missing?(): string[];
}

export const OURS = 'Beddel';

const FOLDER: URL = new URL('../workloads/', import.meta.url);

export function workloadNames(): string[] {
  const entries = readdirSync(FOLDER).filter((entry) => !entry.startsWith('.'));
  return entries.map((entry) => entry.replace(/\.ts$/, '')).sort();
}

/** A workload is the export `workload` of `workloads/<name>.ts` or `workloads/<name>/index.ts`. */
export async function loadWorkload(name: string): Promise<Workload> {
  const file = readdirSync(FOLDER).includes(name) ? `${name}/index.ts` : `${name}.ts`;
  return (await import(new URL(file, FOLDER).href)).workload;
}

export function subjectsOf(workload: Workload): Record<string, Measure> {
  return { [OURS]: workload.ours, ...workload.peers, ...workload.floors };
}
