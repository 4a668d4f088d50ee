import type { Context, Module } from '@beddel/core-executor';
import type { Diagnostic, YamlDocument } from '@beddel/yaml-source';
import { type AgentHeader, type CheckedAgent, checkAgent, checkHeader } from '../check/agent.ts';
import type { AgentEntry, Catalog } from '../check/catalog.ts';
import { type CallSite, unsafeCallAmong } from '../check/checked.ts';
import type { Callee } from '../contract/frame.ts';
import { type AgentPlan, planAgent } from '../plan/agent.ts';
import type { StepFrame } from '../run/step-frame.ts';
import { shapeOf } from '../shapes/from-schema.ts';
import { type Shape, UNKNOWN } from '../shapes/shape.ts';
import { AGENT_PREFIX } from '../values/agent-prefix.ts';

const DEFAULT_TIMEOUT: number = 10 * 60_000;

/** Starts the id of an agent that only stands for a module. No file can have such a name. */
export const MODULE_PREFIX = 'module/';

/** One agent on its way from a document to a plan. To the executor it is the module `agent.<id>`. */
export class Agent implements AgentEntry {
  readonly id: string;
  readonly document: YamlDocument;
  readonly header: AgentHeader;
  readonly callee: Callee & { module: Module; result: Shape };
  /** The module that its runs call in its place, so that the ACL sees `@external` call that module. */
  standsFor: Callee | undefined;
  /** Absent while it is being checked, which is when an agent that it calls can come back to it. */
  checked: CheckedAgent | undefined;
  unsafeCall: string | undefined;
  diagnostics: readonly Diagnostic[];
  calls: readonly CallSite[] = [];
  #plan: AgentPlan | undefined;
  readonly #readable: boolean;

  /** `unreadable` is why the file gave no document, if it gave none. */
  constructor(id: string, document: YamlDocument, unreadable?: readonly Diagnostic[]) {
    this.id = id;
    this.document = document;
    this.header = checkHeader(document);
    this.#readable = !unreadable;
    this.diagnostics = unreadable ?? [];
    const { written, input, timeout } = this.header;
    const module: Module = {
      moduleId: AGENT_PREFIX + id,
      description: written.metadata?.description ?? written.metadata?.name?.toString(),
      inputSchema: input?.json,
      longRunning: true,
      timeout: timeout ?? (written.durable ? Number.POSITIVE_INFINITY : DEFAULT_TIMEOUT),
      execute: (given: unknown, context: Context, caller: unknown) =>
        (this.#plan as AgentPlan)(given, context, caller as StepFrame),
    };
    this.callee = {
      id: AGENT_PREFIX + id,
      module,
      registered: false,
      input: shapeOf(input?.json, 'opens'),
      result: UNKNOWN,
      effect: 'agent',
    };
  }

  get planned(): boolean {
    return this.#plan !== undefined;
  }

  check(catalog: Catalog, verbatim: boolean): void {
    if (!this.#readable) return;
    this.checked = checkAgent(this.id, this.header, catalog, verbatim);
    this.diagnostics = this.checked.diagnostics;
    this.calls = this.checked.calls;
    if (this.id.startsWith(MODULE_PREFIX)) {
      this.standsFor = catalog.modules.get(this.id.slice(MODULE_PREFIX.length));
      // A run's input is sealed by this module's schema.
      if (this.standsFor) this.callee.module = this.standsFor.module;
    }
    this.unsafeCall = unsafeCallAmong(this.calls);
    // What a broken file seems to return would only give its callers false errors.
    if (!this.diagnostics.some(isError)) this.callee.result = this.checked.returns.shape;
  }

  /** Lets go of what only a plan would need, so that checking many agents takes the memory of one. */
  shed(): this {
    this.checked = undefined;
    return this;
  }

  plan(): AgentPlan {
    this.#plan ??= planAgent(this.id, this.header, this.checked as CheckedAgent);
    return this.#plan;
  }
}

export function isError(diagnostic: Diagnostic): boolean {
  return diagnostic.severity === 'error';
}
