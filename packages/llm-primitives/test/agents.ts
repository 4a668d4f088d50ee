import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ACL, Executor, Registry } from '@beddel/core-executor';
import { builtinTools, llmSteps } from '@beddel/llm-primitives';
import { createBeddel } from '@beddel/workflow-engine';
import { AbstractChat, DefaultChatTransport } from 'ai';
import { onTestFinished } from 'vitest';

/** An agent of one `llm` step. JSON is YAML, so a test may write its files as objects. */
export const llm = (config: object, step: object = {}) => ({
  metadata: { name: 'Test', version: '1' },
  workflow: [{ id: 'ask', type: 'llm', config, ...step }],
});

/** An app whose agent `main` is the given one. `model` stands under the alias `m`. */
export function setUp(main: object, options: any = {}) {
  const {
    model,
    models,
    providers,
    fileHosts,
    agents,
    modules = {},
    rules,
    middlewares,
    tools,
    ...rest
  } = options;
  const agentsPath = mkdtempSync(join(tmpdir(), 'agents-'));
  onTestFinished(() => rmSync(agentsPath, { recursive: true }));
  for (const [id, agent] of Object.entries({ main, ...agents })) {
    writeFileSync(join(agentsPath, `${id}.yaml`), JSON.stringify(agent, null, 2));
  }

  const logs: any[][] = [];
  const logger = { warn: (...line: any[]) => logs.push(line), error: (...line: any[]) => logs.push(line) };
  const registry = new Registry();
  for (const [id, module] of Object.entries(modules)) registry.register(id, module as any);
  const app = createBeddel({
    agentsPath,
    logger,
    executor: new Executor({ registry, middlewares, logger, acl: rules && new ACL(rules, 'allow') }),
    steps: llmSteps({ providers, fileHosts, models: model ? { m: model, ...models } : models }),
    tools: { ...builtinTools, ...tools },
    ...rest,
  });

  return {
    app,
    logs,
    run: (input: object = {}, runOptions: object = {}) => app.run('main', input, runOptions),
    failure: (input: object = {}, runOptions: object = {}): Promise<any> =>
      app.run('main', input, runOptions).then(
        () => Promise.reject(new Error('The run did not fail.')),
        (error) => error,
      ),
    chat: (runOptions: object = {}) =>
      new Chat((body) => app.respond('main', body, { chat: true, chatId: body.id, ...runOptions })),
  };
}

/** The client behind `useChat`, which also keeps what came over the wire. */
class Chat extends AbstractChat<any> {
  wire = '';

  constructor(respond: (body: any) => Promise<Response>) {
    const fetch = async (_url: unknown, init: any) => {
      this.wire = await (await respond(JSON.parse(init.body))).text();
      return new Response(this.wire);
    };
    const state: any = {
      status: 'ready',
      messages: [],
      pushMessage: (message: unknown) => state.messages.push(message),
      popMessage: () => state.messages.pop(),
      replaceMessage: (index: number, message: unknown) => state.messages.splice(index, 1, message),
      snapshot: structuredClone,
    };
    super({ state, transport: new DefaultChatTransport({ fetch }) });
  }

  /** Sends a message, and gives the parts of the answer that a step wrote. */
  async say(text = 'Hi'): Promise<any[]> {
    await this.sendMessage({ text });
    return this.lastMessage.parts.filter((part: any) => !/^(data-|step-start)/.test(part.type));
  }

  get chunks(): any[] {
    return [...this.wire.matchAll(/^data: (\{.*)$/gm)].map((match) => JSON.parse(match[1]!));
  }
}
