import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { project } from '../project.ts';

const TOO_LARGE = '413 BODY_TOO_LARGE';
const TOO_DEEP = '400 INVALID_INPUT';

it.each(
  Object.entries({
    bodyBytes: { text: 'ok', message: 'ok', numbers: 'ok', keys: 'ok', over: TOO_LARGE, endless: TOO_LARGE },
    bodyNodes: { objects: 'ok', lists: 'ok', over: TOO_LARGE, overNested: TOO_LARGE },
    depth: {
      json: 'ok',
      jsonOver: TOO_DEEP,
      brackets: TOO_DEEP,
      yaml: 'ok',
      yamlOver: 'yaml-too-deep',
      yamlBrackets: 'yaml-too-deep',
    },
    yamlBytes: { below: 'ok', over: 'file-too-large' },
    yamlNodes: { below: 'ok', steps: 'ok', over: 'yaml-too-large', aliases: 'yaml-too-large' },
    items: { below: 'ok', over: '413 TOO_MANY_ITEMS' },
    sealed: { below: 'ok', over: '413 TOO_MANY_ITEMS', overStored: '413 TOO_MANY_ITEMS' },
    runs: { over: '503 TOO_MANY_RUNS, and 1000 ok', after: 'ok' },
    warmBytes: { objects: '20 wait' },
  }),
)('works just below `%s` and refuses past it, in a heap of 256 MB', async (limit, expected) => {
  const command = ['--max-old-space-size=256', join(import.meta.dirname, 'cases.ts'), project({}), limit];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  expect(JSON.parse(stdout)).toEqual(expected);
});
