import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { createBeddelHandler, sqliteStore } from 'beddel';
import { onTestFinished } from 'vitest';
import { project } from './project.ts';

const BASE = '/api/chat';

/**
 * Agents served over HTTP from a SQLite file. `heard` collects all that leaves the server: answers,
 * events, log lines and notices. The user `manager` has that role.
 */
export function site(agents: Record<string, object>, options: object = {}) {
  const files = Object.entries(agents).map(([id, agent]) => [`agents/${id}.yaml`, JSON.stringify(agent)]);
  const root = project(Object.fromEntries(files));
  const data = join(root, 'data');
  const heard: string[] = [];
  const hear = (...said: unknown[]) =>
    void heard.push(inspect(said, { depth: null, maxStringLength: null, maxArrayLength: null }));
  const start = () =>
    createBeddelHandler({
      agentsPath: join(root, 'agents'),
      basePath: BASE,
      store: sqliteStore(join(data, 'runs.db')),
      scheduler: {},
      trace: true,
      logger: { warn: hear, error: hear },
      onEvent: hear,
      onApproval: hear,
      identify(request) {
        const id = request.headers.get('x-user')!;
        return { id, roles: id === 'manager' ? [id] : [] };
      },
      ...options,
    });
  let handler = start();
  onTestFinished(() => handler.app.close());

  async function ask(user: string, path: string, body?: object) {
    const response = await handler(
      new Request(`http://localhost${BASE}${path}`, {
        headers: { 'x-user': user, 'content-type': 'application/json' },
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      }),
    );
    const text = await response.text();
    // Whoever decides by a role is meant to see sealed values.
    if (user !== 'manager') heard.push(text);
    const { status, headers } = response;
    return { status, headers, text, json: text.startsWith('{') ? JSON.parse(text) : undefined };
  }

  return {
    data,
    heard,
    ask,
    app: () => handler.app,
    async restart() {
      await handler.app.close();
      handler = start();
    },
    /** Every byte of the database and its log. */
    stored: () =>
      readdirSync(root, { recursive: true, encoding: 'utf8' })
        .filter((name) => name.includes('runs.db'))
        .map((name) => readFileSync(join(root, name), 'latin1')),
  };
}

/** The body that a chat client posts. */
export const saying = (agentId: string, text: string, id = 'chat') => ({
  agentId,
  id,
  trigger: 'submit-message',
  messages: [{ role: 'user', parts: [{ type: 'text', text }] }],
});
