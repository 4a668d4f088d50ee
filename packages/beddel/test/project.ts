import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder of these files, for the length of one test. */
export function project(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'beddel-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

export const agent = (workflow: string) =>
  `metadata: { name: Test, version: "1.0.0" }\nworkflow: ${workflow}\n`;

export const post = (body: unknown) =>
  new Request('http://localhost/api/beddel/chat', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
