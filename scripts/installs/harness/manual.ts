import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from '../packages.ts';

const page: string = readFileSync(join(CHECKOUT, 'docs/install.md'), 'utf8');

/** The code blocks of one language under a heading of docs/install.md, as one text. */
export function fromManual(heading: string, language = 'sh'): string {
  const section = page.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`)) ?? '';
  const blocks = [...section.matchAll(/^```(\w+)\n(.*?)^```$/gms)].filter((block) => block[1] === language);
  if (blocks.length === 0) throw new Error(`docs/install.md has no ${language} block under "${heading}".`);
  return blocks.map((block) => block[2]).join('');
}
