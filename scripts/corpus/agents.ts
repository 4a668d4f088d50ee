import assert from 'node:assert/strict';
import { basename, dirname } from 'node:path';
import { createMcpHandler, mcpSteps } from '@beddel/mcp';
import { type BeddelHandler, type BeddelHandlerOptions, createBeddel, createBeddelHandler } from 'beddel';
import { scriptedModel } from 'beddel/testing';
import type { Case } from './case.ts';
import { fakeGemini, says, streamedText, textOf } from './wire.ts';

/** Posts to the agent's route, which is given these options on top of those that the checker gets. */
type Post = (input: object, options?: BeddelHandlerOptions) => Promise<Response>;

const QUESTION = 'Why is the sky blue?';
const REPLY = 'Air scatters short waves most.';
const CHAT = { messages: [{ id: 'm1', role: 'user', parts: [{ type: 'text', text: QUESTION }] }] };

/** What the agents name and Beddel does not bring. */
const NAMED: BeddelHandlerOptions = {
  providers: { bedrock: () => scriptedModel([]) },
  primitives: { notion: () => ({}) },
  steps: mcpSteps({ fetch: () => Promise.reject(new Error('No MCP server was set up.')) }),
  env: ['NOTION_DATABASE_ID'],
};

const RUNS: Readonly<Record<string, (post: Post) => Promise<void>>> = {
  assistant: chats,
  'assistant-1.0.0': chats,
  'assistant-bedrock': chatsOnBedrock,
  'assistant-gitmcp': chatsWithDocs,
  'multi-step-assistant': analysesText,
  'newsletter-signup': signsUp,
  'text-generator': generatesText,
};

export function agentCases(file: string): Case[] {
  const agentId = basename(file, '.yaml');
  const routeWith = (options?: BeddelHandlerOptions): BeddelHandler =>
    createBeddelHandler({ agentsPath: dirname(file), ...NAMED, ...options });

  const post: Post = (input, options) =>
    routeWith(options)(
      new Request('http://localhost/api/chat', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ agentId, ...input }),
      }),
    );

  const run: Case['run'] = async () => {
    const found = (await routeWith().app.check()).filter((each) => basename(each.file) === basename(file));
    assert.deepEqual(found, []);
    const runs = RUNS[agentId];
    assert.ok(runs, 'It passes the checker, but the runner has no input for it.');
    await runs(post);
    return undefined;
  };
  return [{ name: 'passes the checker and runs', run }];
}

async function chats(post: Post): Promise<void> {
  const requests = fakeGemini([says(REPLY)]);
  assert.equal(await streamedText(await post(CHAT)), REPLY);
  assert.match(requests[0]?.url ?? '', /\/gemini-2\.0-flash-exp:streamGenerateContent/);
  assert.match(textOf(requests[0]?.systemInstruction?.parts), /helpful assistant/);
  assert.equal(textOf(requests[0]?.contents[0]?.parts), QUESTION);
}

async function chatsOnBedrock(post: Post): Promise<void> {
  const bedrock = (modelId: string): ReturnType<typeof scriptedModel> =>
    scriptedModel(({ text }) => ({ text: `${modelId} heard: ${text}` }));
  const reply = await streamedText(await post(CHAT, { providers: { bedrock } }));
  assert.equal(reply, `us.meta.llama3-2-1b-instruct-v1:0 heard: ${QUESTION}`);
}

/** The host that the file names is never asked: its requests go to a server in this process. */
async function chatsWithDocs(post: Post): Promise<void> {
  const [moduleId, docs] = ['fetch_beddel_documentation', 'An agent is a YAML file.'];
  const modules = [{ moduleId, execute: () => docs }];
  const server = createMcpHandler(createBeddel({ modules, exposeModules: [moduleId] }));
  const asked = new Set<string>();
  const steps = mcpSteps({
    fetch(url, init) {
      asked.add(String(url));
      return server(new Request('http://localhost/mcp', init));
    },
  });

  const requests = fakeGemini([says(REPLY)]);
  assert.equal(await streamedText(await post(CHAT, { steps })), REPLY);
  assert.deepEqual([...asked], ['https://gitmcp.io/botanarede/beddel']);
  assert.ok(textOf(requests[0]?.systemInstruction?.parts).endsWith(`## Documentation\n\n${docs}\n`));
}

async function generatesText(post: Post): Promise<void> {
  const requests = fakeGemini([says(REPLY)]);
  const response = await post({ messages: [{ role: 'user', content: QUESTION }] });
  assert.partialDeepStrictEqual(await response.json(), { generatedText: { text: REPLY } });
  assert.equal(textOf(requests[0]?.contents[0]?.parts), QUESTION);
}

async function analysesText(post: Post): Promise<void> {
  const [entities, sentiment] = ['{"topics":["light"]}', '{"overall":"neutral"}'];
  const requests = fakeGemini([says(REPLY), says(entities), says(sentiment)]);
  const response = await post({ messages: [{ role: 'user', content: QUESTION }] });
  assert.partialDeepStrictEqual(await response.json(), {
    finalReport: { originalText: REPLY, entities, sentiment, pipeline: { steps: 4, status: 'completed' } },
  });
  const prompts = requests.map(({ contents }) => textOf(contents[0]?.parts));
  assert.deepEqual(prompts, [QUESTION, REPLY, REPLY]);
}

async function signsUp(post: Post): Promise<void> {
  const input = { name: 'u1', email: 'u1@example.com', message: 'Count me in.', createdAt: '2026-03-01' };
  const analysis = { tags: [{ name: 'Feedback' }], sentiment: { name: 'Positive' }, summary: 'Keen.' };
  const requests = fakeGemini([says(JSON.stringify(analysis))]);
  let page: unknown;
  function notion(config: unknown): Record<string, unknown> {
    page = config;
    return { pageId: 'p1', url: 'https://example.com/p1' };
  }
  process.env.NOTION_DATABASE_ID = 'db1';

  const response = await post(input, { primitives: { notion } });
  assert.partialDeepStrictEqual(await response.json(), {
    success: true,
    notionPageId: 'p1',
    notionUrl: 'https://example.com/p1',
    analysis,
  });
  assert.match(textOf(requests[0]?.contents[0]?.parts), /u1\n.*u1@example\.com\n.*Count me in\./);
  assert.partialDeepStrictEqual(page, {
    parent: { database_id: 'db1' },
    properties: {
      Email: { email: input.email },
      Tags: { multi_select: analysis.tags },
      Sentiment: { select: analysis.sentiment },
      CreatedAt: { date: { start: input.createdAt } },
    },
  });
}
