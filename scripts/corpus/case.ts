import { readdirSync, readFileSync } from 'node:fs';

/** A case that neither passed nor failed, and why. */
export interface Aside {
  readonly as: 'skipped' | 'counted apart';
  readonly reason: string;
}

export interface Case {
  readonly name: string;
  /** Throws if the case does not hold. */
  run(): Promise<Aside | undefined>;
}

/** The cases in one file of a corpus. It throws for a file that it does not know, so none is passed over. */
export type Reader = (file: string) => Case[];

export function filesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort();
}

export function readJson<Content>(file: string): Content {
  return JSON.parse(readFileSync(file, 'utf8'));
}
