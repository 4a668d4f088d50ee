import { nodesOf } from './pages.ts';

export interface Block {
  language: string;
  text: string;
  /** The page's line that the text begins on. */
  line: number;
  /** The file that its first line names, as in `// src/shop.ts`. */
  file: string | undefined;
}

/** A page's code blocks in these languages, or in any. */
export function blocksOf(page: string, ...languages: string[]): Block[] {
  return nodesOf(page, 'code')
    .map((node) => ({
      language: node.lang ?? '',
      text: `${node.value}\n`,
      line: node.position.start.line + 1,
      file: /^(?:#|\/\/) (\S+\.\w+)\n/.exec(node.value)?.[1],
    }))
    .filter(({ language }) => languages.length === 0 || languages.includes(language));
}

/** A page's examples are one app. Of several blocks with one name, the first has it, and the rest stand beside it. */
export function filesOf(blocks: Block[]): Map<string, Block> {
  const files = new Map<string, Block>();
  for (const block of blocks) {
    const folder = block.language === 'yaml' && /^workflow:/m.test(block.text) ? 'src/agents/' : '';
    const name = block.file ?? `${folder}line-${block.line}.${block.language}`;
    files.set(files.has(name) ? name.replace(/\.\w+$/, `-${block.line}$&`) : name, block);
  }
  return files;
}
