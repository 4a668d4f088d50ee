import { it } from 'vitest';
import { blocksOf } from './test/blocks.ts';
import { pageApp } from './test/page-app.ts';
import { reader } from './test/transcript.ts';

const PAGE = 'docs/testing.md';

it('shows the diff that an edit to the prompt gives', async () => {
  const edited = blocksOf(PAGE, 'yaml')[0]!.text.replace('one sentence', 'French');
  await reader(pageApp(PAGE, { 'src/agents/reply.yaml': edited }))(blocksOf(PAGE, 'console')[0]!.text);
});
