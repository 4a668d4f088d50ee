import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, it, onTestFinished } from 'vitest';
import { app, BIN, ECHO } from '../../../beddel/src/cli/test/app.ts';

const CONFIG = `import { module } from 'beddel';
console.log('loading');
const refund = module({
  id: 'orders.refund',
  inputSchema: { type: 'object' },
  outputSchema: { type: 'object' },
  approval: { roles: ['manager'] },
  execute: (_input, context) => ({ refunded: context.identity.id }),
});
export default { modules: [refund], exposeModules: ['orders.refund'] };`;

function appWithMcp(files: Record<string, string>) {
  const made = app(files);
  mkdirSync(join(made.root, 'node_modules/@beddel'));
  symlinkSync(resolve(import.meta.dirname, '../..'), join(made.root, 'node_modules/@beddel/mcp'), 'junction');
  return made;
}

it.each(['auto', 'legacy'] as const)(
  'serves a client, whose call a person approves from a terminal (%s)',
  async (mode) => {
    const { root, beddel } = appWithMcp({ 'beddel.config.js': CONFIG, 'src/agents/echo.yaml': ECHO });
    const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
    const errors: Error[] = [];
    client.onerror = (error) => errors.push(error);
    const args = [BIN, 'mcp', '--identity', 'u1'];
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args, cwd: root, stderr: 'ignore' }),
    );
    onTestFinished(() => client.close());
    const use = async (name: string, input = {}): Promise<any> =>
      (await client.callTool({ name, arguments: input })).structuredContent;

    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      'echo',
      'orders_refund',
      'beddel_get_run',
    ]);
    expect(await use('echo', { n: 1 })).toEqual({ got: { n: 1 } });
    const { runId } = await use('orders_refund');
    const [id] = /(?<="id": ")[^"]+/.exec((await beddel('approvals', 'list', '--format', 'json')).stdout)!;
    expect(await beddel('approvals', 'approve', id, '--identity', 'm1', '--role', 'manager')).toMatchObject({
      code: 0,
    });
    expect(await use('beddel_get_run', { runId })).toEqual({
      runId,
      status: 'done',
      result: { refunded: 'u1' },
    });
    expect(errors).toEqual([]);
  },
);

it('ends when the client leaves, and has written nothing of its own to stdout', async () => {
  const { child, ended } = appWithMcp({ 'beddel.config.js': CONFIG }).start([BIN, 'mcp']);
  child.stdin.end();
  expect(await ended).toMatchObject({ code: 0, stdout: '' });
});

it('says what is missing: the package, or anything to offer', async () => {
  expect(await app({}).beddel('mcp')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('add @beddel/mcp'),
  });
  expect(await appWithMcp({}).beddel('mcp')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('nothing to offer'),
  });
});
