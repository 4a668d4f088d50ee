import { type Identity, ModuleError, PublicError } from '@beddel/core-executor';
import { type Beddel, RunWaitingError } from '@beddel/workflow-engine';
import { failureText } from '@beddel/workflow-engine/internal';
import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import { GET_RUN, nameOf, type ServedTool, serve } from './tools.ts';

interface Call {
  readonly identity: Identity | null;
  readonly signal: AbortSignal;
  readonly traceId: string;
}

/** An app's agents and exposed modules as tools, whatever the transport. */
export class Toolset {
  readonly #app: Beddel;
  /** From the latest listing, for any caller. It decides nothing: the engine judges each call anew. */
  #byName: ReadonlyMap<string, ServedTool> = new Map();

  constructor(app: Beddel) {
    this.#app = app;
  }

  async list(identity: Identity | null): Promise<Tool[]> {
    const allowed = (await this.#refresh(identity)).filter(({ offer }) => offer.allowed);
    const tools = allowed.map(({ tool }) => tool);
    return allowed.some(({ offer }) => offer.waits) ? [...tools, GET_RUN] : tools;
  }

  /** Undefined if there is no such tool. A failure is a result, so that the calling model hears of it. */
  async call(
    name: string,
    args: Record<string, unknown>,
    call: Call,
  ): Promise<{ result: CallToolResult; tool?: Tool } | undefined> {
    let tool: Tool | undefined;
    try {
      if (name === GET_RUN.name) return { result: resultOf(await this.#outcome(args.runId, call)) };
      if (!this.#byName.has(name)) await this.#refresh(call.identity);
      const served = this.#byName.get(name);
      if (!served) return undefined;
      tool = served.tool;
      return {
        result: resultOf(await this.#app.remote.call(served.offer.id, served.inputOf(args), call)),
        tool,
      };
    } catch (error) {
      if (RunWaitingError.isInstance(error)) return { result: waiting(error), tool };
      return {
        result: { isError: true, content: [{ type: 'text', text: this.explain(error, call.traceId) }] },
      };
    }
  }

  explain(error: unknown, traceId: string): string {
    return failureText(this.#app.explain(error, traceId));
  }

  async #outcome(runId: unknown, call: Call): Promise<unknown> {
    if (typeof runId !== 'string') throw new PublicError('`runId` must be text.', { code: 'INVALID_INPUT' });
    return { runId, status: 'done', result: await this.#app.remote.outcome(runId, call) };
  }

  async #refresh(identity: Identity | null): Promise<ServedTool[]> {
    const byName = new Map<string, ServedTool>();
    for (const [name, offers] of Map.groupBy(await this.#app.remote.offers({ identity }), nameOf)) {
      const [offer, rival] = offers;
      if (offer && !rival && name !== GET_RUN.name) {
        byName.set(name, serve(offer));
        continue;
      }
      const ids = offers.map(({ id }) => `\`${id}\``).join(' and ');
      const message = `The MCP tool \`${name}\` could mean more than one thing, so it is not offered. Rename ${ids}.`;
      this.#app.explain(new ModuleError('MCP_NAME_CLASH', message), crypto.randomUUID());
    }
    this.#byName = byName;
    return [...byName.values()];
  }
}

function resultOf(value: unknown): CallToolResult {
  return { content: [{ type: 'text', text: JSON.stringify(value) }], structuredContent: value };
}

/** No error, which a model would answer by making the call again. */
function waiting({ runId, status }: RunWaitingError): CallToolResult {
  const why =
    status === 'waiting'
      ? "waits for a person's approval or for a time"
      : 'waits for a person to look into it';
  const text = `Not done yet: run ${runId} ${why}. Do not repeat the call. Tell the user, and later call ${GET_RUN.name} with this runId.`;
  return { content: [{ type: 'text', text }], structuredContent: { runId, status } };
}
