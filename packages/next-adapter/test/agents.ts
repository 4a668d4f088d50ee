import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { llmSteps } from '@beddel/llm-primitives';
import { type BeddelHandlerOptions, createBeddelHandler } from '@beddel/next-adapter';
import { onTestFinished } from 'vitest';

export const ROUTE = 'https://shop.example/api/beddel/chat';

export const ECHO = `
workflow:
  - { id: echo, type: output-generator, config: { template: { input: $input, who: $identity, chatId: $run.chatId } } }`;

export const CHAT = `
workflow:
  - { id: answer, type: llm, config: { stream: true, messages: $input.messages } }`;

export const HELLO = [{ role: 'user', parts: [{ type: 'text', text: 'Hello' }] }];

/** A handler over these agents, whose model is the real Google provider with `gemini` as its wire. */
export function serve(
  agents: Record<string, string>,
  { gemini, ...options }: BeddelHandlerOptions & { gemini?: typeof fetch } = {},
) {
  const agentsPath = mkdtempSync(join(tmpdir(), 'beddel-http-'));
  onTestFinished(() => rmSync(agentsPath, { recursive: true }));
  for (const [id, yaml] of Object.entries(agents)) {
    writeFileSync(join(agentsPath, `${id}.yaml`), `metadata: { name: ${id}, version: "1.0.0" }${yaml}\n`);
  }

  const logged: unknown[][] = [];
  const log = (...line: unknown[]) => void logged.push(line);
  const google = createGoogleGenerativeAI({
    apiKey: 'test-key',
    fetch: gemini ?? (() => Promise.reject(new Error('This test expects no model call.'))),
  });
  /** Another process, or another route, with the same options. */
  const instance = (changes: BeddelHandlerOptions = {}) =>
    createBeddelHandler({
      agentsPath,
      steps: llmSteps({ providers: { google } }),
      logger: { warn: log, error: log },
      ...options,
      ...changes,
    });
  const handler = instance();

  const send = (body: BodyInit | null, init: RequestInit = {}) =>
    handler(
      new Request(ROUTE, {
        method: 'POST',
        body,
        duplex: 'half',
        ...init,
        headers: { 'content-type': 'application/json', ...init.headers },
      } as RequestInit),
    );
  const post = (body: unknown, init?: RequestInit) => send(JSON.stringify(body), init);
  return { handler, instance, agentsPath, send, post, logged };
}

export async function failureOf(pending: Response | Promise<Response>) {
  const response = await pending;
  return { status: response.status, ...(await response.json()).error };
}

export async function chunksOf(pending: Response | Promise<Response>) {
  const lines = (await (await pending).text()).split('\n');
  return lines.filter((line) => line.startsWith('data: {')).map((line) => JSON.parse(line.slice(6)));
}
