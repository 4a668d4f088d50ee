import { join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { blocksOf, filesOf } from './test/blocks.ts';
import { pageApp, READER } from './test/page-app.ts';
import { PAGES, ROOT, rowsOf } from './test/pages.ts';

const LANGUAGES = ['', 'ts', 'tsx', 'yaml', 'json', 'sh', 'console', 'text', 'diff', 'dockerfile', 'mermaid'];

interface Source {
  page: string;
  text: string;
  line: number;
}

/** Each page has a folder, which exists only for the compiler, where the built packages are installed. */
const folderOf = (page: string) => join(ROOT, 'docs/.pages', page);

/** The errors of one program of all these files, as `page:line message`. */
function compile(sources: Map<string, Source>) {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...config.compilerOptions, jsx: 'react-jsx', moduleDetection: 'force' },
    ROOT,
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => sources.get(file)?.text ?? ts.sys.readFile(file);
  host.fileExists = (file) => sources.has(file) || ts.sys.fileExists(file);
  host.directoryExists = undefined;
  host.resolveModuleNameLiterals = (names, from, _reference, _options, source) => {
    const page = sources.get(from)?.page;
    const roots = page ? [folderOf(page), READER] : [READER];
    const own = { ...options, rootDirs: roots, paths: { '@/*': roots.map((root) => `${root}/src/*`) } };
    return names.map((name) => {
      const mode = ts.getModeForUsageLocation(source, name, options);
      return ts.resolveModuleName(name.text, from, own, host, undefined, undefined, mode);
    });
  };
  const program = ts.createProgram([...sources.keys()], options, host);
  return ts.getPreEmitDiagnostics(program).map(({ file, start = 0, messageText }) => {
    const { page = file?.fileName, line = 1 } = sources.get(file?.fileName ?? '') ?? {};
    const offset = file?.getLineAndCharacterOfPosition(start).line ?? 0;
    return `${page}:${line + offset} ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
  });
}

/** Compiles only if the page's table has every option, and no other. */
function optionsTable(): Source {
  const page = 'docs/options.md';
  const names = rowsOf(page, 'Option').flatMap((row) => row.Option!.split(', '));
  const keys = names.map((name) => `${name}: 0`).join();
  return {
    page,
    line: 1,
    text: `({ ${keys} }) satisfies Record<keyof import('beddel').BeddelHandlerOptions, 0>;`,
  };
}

it('has no block in a language that would escape these tests', () => {
  const strays = PAGES.flatMap((page) =>
    blocksOf(page).flatMap(({ language, line }) => (LANGUAGES.includes(language) ? [] : `${page}:${line}`)),
  );
  expect(strays).toEqual([]);
});

it('shows only TypeScript that compiles, and lists every option', () => {
  const sources = new Map<string, Source>([[join(folderOf('docs/options.md'), 'table.ts'), optionsTable()]]);
  for (const page of PAGES) {
    for (const [name, block] of filesOf(blocksOf(page, 'ts', 'tsx')))
      sources.set(join(folderOf(page), name), { page, ...block });
  }
  expect(compile(sources)).toEqual([]);
});

/** What the comments beside or below a script's `console.log` calls say, as text or, with `…`, a pattern. */
function printedBy(text: string) {
  const said = [...text.matchAll(/console\.log\(.*\);(?: \/\/ (.*)|((?:\n\/\/ .*)+))/g)];
  return said.map(([, beside, below]) => beside ?? below!.replaceAll('\n// ', ' ')).join(' ');
}

const scripts = PAGES.flatMap((page) =>
  [...filesOf(blocksOf(page, 'ts'))]
    .filter(([, { text }]) => printedBy(text) && !/@beddel\/(store-postgres|temporal)/.test(text))
    .map(([file, { text }]) => ({ page, file, said: printedBy(text) })),
);

it.each(scripts)('prints what the comments of $file in $page say', async ({ page, file, said }) => {
  const { code, stdout, stderr } = await pageApp(page).start([file]).ended;
  expect(code, stderr).toBe(0);
  const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim();
  for (const part of squeezed(said).split('…')) expect(squeezed(stdout)).toContain(part);
});
