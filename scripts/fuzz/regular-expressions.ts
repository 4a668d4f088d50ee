import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { excessGrowth } from './growth.ts';

const ROOT: string = join(import.meta.dirname, '../..');

/** Every regular expression that is written in the product's source, by where it stands. */
export function ourPatterns(): Map<string, RegExp> {
  const patterns = new Map<string, RegExp>();
  for (const file of globSync('{packages,apps}/*/src/**/*.{ts,tsx}', {
    cwd: ROOT,
    exclude: ['**/*.test.ts'],
  })) {
    const source = ts.createSourceFile(file, readFileSync(join(ROOT, file), 'utf8'), ts.ScriptTarget.Latest);
    const visit = (node: ts.Node): void => {
      if (ts.isRegularExpressionLiteral(node)) {
        const end = node.text.lastIndexOf('/');
        patterns.set(`${file} ${node.text}`, new RegExp(node.text.slice(1, end), node.text.slice(end + 1)));
      }
      node.forEachChild(visit);
    };
    visit(source);
  }
  return patterns;
}

/** Tries long runs of the pattern's own words and signs, alone, in pairs, and after one another. */
export async function slowInputOf(pattern: RegExp): Promise<string | undefined> {
  const written = pattern.source.replace(/\\(?:p\{\w*\}|[a-z])/gi, '').match(/[a-z_]{2,}|[^\w\\]/gi) ?? [];
  const pieces = [...new Set(['', 'a', '1', ' ', '\n', ...written])];
  for (const first of pieces) {
    for (const second of pieces) {
      for (const [start, run] of [
        ['', first + second],
        [first, second],
      ] as const) {
        for (const end of ['\0', '/']) {
          const growth = await excessGrowth((n) => {
            const text = start + run.repeat(n) + end;
            return () => text.match(pattern);
          });
          if (growth) return `${JSON.stringify(run)} over and over after ${JSON.stringify(start)}: ${growth}`;
        }
      }
    }
  }
  return undefined;
}
