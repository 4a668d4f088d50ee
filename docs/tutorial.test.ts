import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { blocksOf } from './test/blocks.ts';
import { installedApp } from './test/page-app.ts';
import { reader } from './test/transcript.ts';

function patched(text: string, diff: string) {
  const lines = diff.trimEnd().split('\n').slice(1);
  const without = (mark: string) =>
    lines.flatMap((line) => (line[0] === mark ? [] : line.slice(1))).join('\n');
  expect(text).toContain(without('+'));
  return text.replace(without('+'), () => without('-'));
}

it("installs with the install page's commands, which `npm run test:installs` runs", () => {
  const linesOf = (page: string) => blocksOf(page, 'sh').flatMap(({ text }) => text.split('\n'));
  const installing = linesOf('docs/tutorial.md').filter((line) => line.includes('vendor/'));
  expect(installing).toHaveLength(2);
  expect(linesOf('docs/install.md')).toEqual(expect.arrayContaining(installing));
});

it('can be followed word for word in an empty folder', async () => {
  const app = installedApp({});
  const follow = reader(app);
  for (const { language, text, file } of blocksOf('docs/tutorial.md', 'ts', 'yaml', 'diff', 'console')) {
    if (language === 'console') {
      await follow(text);
      continue;
    }
    const path = join(app.root, file!);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, language === 'diff' ? patched(readFileSync(path, 'utf8'), text) : text);
  }
});
