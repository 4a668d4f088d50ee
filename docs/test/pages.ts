import { globSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toString as textOf } from 'mdast-util-to-string';
import { gfm } from 'micromark-extension-gfm';
import { visit } from 'unist-util-visit';

export const ROOT = resolve(import.meta.dirname, '../..');

/** The manual, by paths from the repository's root. */
export const PAGES = globSync(['README.md', 'docs/*.md', 'packages/*/README.md'], { cwd: ROOT }).sort();

const trees = new Map<string, ReturnType<typeof fromMarkdown>>();

export function nodesOf(page: string, ...types: string[]) {
  const syntax = { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] };
  const tree = trees.get(page) ?? fromMarkdown(readFileSync(join(ROOT, page), 'utf8'), syntax);
  trees.set(page, tree);
  const nodes: any[] = [];
  visit(tree, (node) => void (types.includes(node.type) && nodes.push(node)));
  return nodes;
}

/** The cells of every row, in the tables whose first column has this title. */
export function rowsOf(page: string, title: string): Record<string, string>[] {
  return nodesOf(page, 'table').flatMap((table) => {
    const [head, ...rows]: string[][] = table.children.map((row: any) =>
      row.children.map((cell: unknown) => textOf(cell)),
    );
    if (head![0] !== title) return [];
    return rows.map((cells) => Object.fromEntries(head!.map((name, index) => [name, cells[index] ?? ''])));
  });
}
