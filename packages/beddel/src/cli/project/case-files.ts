import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isCaseFile } from '@beddel/workflow-engine/cases';
import { UsageError } from '../exit.ts';

/** The cases among these files and under these folders. Finding none is refused, since it would pass for a clean test. */
export function findCases(paths: readonly string[]): string[] {
  const found = paths.flatMap((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new UsageError(`there is no file or folder ${path}`);
    if (!stats.isDirectory()) return requireCaseName(join(path));
    const cases = casesUnder(path);
    if (cases.length > 0) return cases.sort();
    const help = 'record one with `beddel run <agent> --record <name>.case.yaml`';
    throw new UsageError(`${resolve(path)} has no cases`, help);
  });
  return [...new Set(found)];
}

export function requireCaseName(file: string): string {
  if (isCaseFile(file)) return file;
  throw new UsageError(`${file} is not the name of a case`, 'a case is a file that ends in `.case.yaml`');
}

function casesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return [];
    if (entry.isDirectory()) return casesUnder(path);
    return isCaseFile(entry.name) ? [path] : [];
  });
}
