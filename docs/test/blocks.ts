import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function blocksOf(page: string, language: string) {
  const text = readFileSync(join(import.meta.dirname, '..', page), 'utf8');
  const blocks = [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)];
  return blocks.filter((block) => block[1] === language).map((block) => block[2]!);
}

/** A page's examples are one app: each block names its file in its first line. */
export function filesOf(blocks: string[]): Record<string, string> {
  return Object.fromEntries(
    blocks.map((text, index) => [
      /^(?:#|\/\/) (\S+)\n/.exec(text)?.[1] ?? `src/agents/unnamed-${index}.yaml`,
      text,
    ]),
  );
}
