import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import Slugger from 'github-slugger';
import { toString as textOf } from 'mdast-util-to-string';
import { expect, it } from 'vitest';
import { nodesOf, PAGES, ROOT } from './test/pages.ts';

function anchorsOf(page: string) {
  const slugger = new Slugger();
  return nodesOf(page, 'heading').map((node) => slugger.slug(textOf(node)));
}

function linksOf(page: string) {
  return nodesOf(page, 'link', 'image', 'definition')
    .filter(({ url }) => !URL.canParse(url))
    .map(({ url, position }) => {
      const [path, anchor] = decodeURI(url).split('#');
      const target = path ? posix.join(posix.dirname(page), path) : page;
      return { target, anchor, place: `${page}:${position.start.line} ${url}` };
    });
}

it('links only to files and headings that exist', () => {
  const broken = PAGES.flatMap(linksOf).filter(
    ({ target, anchor }) =>
      !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ place }) => place)).toEqual([]);
});

it('links to every page from the README', () => {
  const linked = linksOf('README.md').map(({ target }) => target);
  expect(PAGES.filter((page) => page.startsWith('docs/') && !linked.includes(page))).toEqual([]);
});
