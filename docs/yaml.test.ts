import { join } from 'node:path';
import { parseYaml } from '@beddel/yaml-source';
import { BindingLoader, loadAcl, Registry } from 'beddel';
import { describe, expect, it } from 'vitest';
import { blocksOf, filesOf } from './test/blocks.ts';
import { pageApp } from './test/page-app.ts';
import { PAGES } from './test/pages.ts';

const KEY_BY_KIND = { agent: 'workflow', bindings: 'bindings', acl: 'rules', case: 'format' };

/** A named file with none of these keys is another program's, and only has to be YAML. */
function kindOf(file: string, text: string) {
  const keys = Object.keys(parseYaml(text, { file }).value as object);
  return Object.entries(KEY_BY_KIND).find(([, key]) => keys.includes(key))?.[0];
}

describe.each(PAGES.filter((page) => blocksOf(page, 'yaml').length > 0))('%s', (page) => {
  const files = [...filesOf(blocksOf(page, 'yaml'))];
  const those = (kind?: string) => files.filter(([name, { text }]) => kindOf(name, text) === kind);

  it('shows whole files that pass the checker', async () => {
    const fragments = those(undefined).filter(([, { file }]) => !file || file.includes('agents/'));
    expect(fragments.map(([, { line }]) => `${page}:${line}`)).toEqual([]);

    const { root, beddel } = pageApp(page);
    const agents = those('agent').length;
    if (agents > 0) {
      const { stdout, stderr } = await beddel('check');
      expect(stdout + stderr).toBe(`Checked ${agents} agent${agents === 1 ? '' : 's'}: 0 errors.\n`);
    }
    for (const [name] of those('bindings'))
      await new BindingLoader().loadBindings(join(root, name), new Registry());
    for (const [name] of those('acl')) loadAcl(join(root, name));
    for (const [name] of those('case')) expect((await beddel('test', name)).stdout).toContain('1 passed');
  });
});
