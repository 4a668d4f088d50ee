import {
  compileSchema,
  type Executor,
  type Module,
  ModuleError,
  ModuleNotFoundError,
  type Schema,
} from '@beddel/core-executor';
import {
  type Diagnostic,
  DiagnosticError,
  documentOf,
  parseYaml,
  type YamlDocument,
} from '@beddel/yaml-source';
import type { Catalog } from '../check/catalog.ts';
import { hasSensitive } from '../sealed/vault.ts';
import { suggest } from '../shapes/describe.ts';
import { Agent, isError, MODULE_PREFIX } from './agent.ts';
import type { AgentSource } from './agent-files.ts';
import { reachableFrom, sureCycles, unpricedModels, unreachableAgents } from './call-graph.ts';

/** An agent that is ready to run, as is every agent that it can call. */
export interface Program {
  readonly agent: Agent;
  /** It and those. */
  readonly agents: readonly Agent[];
  /** The environment variables that they read. */
  readonly env: readonly string[];
  readonly executor: Executor;
  /** Whether its runs need a store. */
  readonly journaled: boolean;
  /** Whether its runs can meet a sensitive field. */
  readonly seals: boolean;
}

/** Loads each agent once: reads it, checks it and, if nothing is wrong, plans it. */
export class Library {
  readonly catalog: Catalog;
  readonly #source: AgentSource;
  readonly #reload: boolean;
  readonly #agents: Map<string, Agent> = new Map();
  readonly #programs: Map<string, Program> = new Map();
  readonly #modulePrograms: Map<string, { module: Module; program: Program }> = new Map();

  constructor(source: AgentSource, names: Omit<Catalog, 'agents'>, reload: boolean) {
    this.#source = source;
    this.#reload = reload;
    this.catalog = { ...names, agents: { get: (id) => this.#agent(id), names: () => source.ids() } };
  }

  /** For a `remote` caller, an internal agent is not there, whatever state it is in. */
  load(id: string, remote: boolean): Program {
    let program = this.#programs.get(id);
    let agent = program?.agent ?? this.#agent(id);
    if (this.#reload && agent && !this.#isCurrent(program?.agents ?? reachableFrom(agent))) {
      this.#forgetAll();
      program = undefined;
      agent = this.#agent(id);
    }
    if (!agent || (remote && agent.header.written.internal)) {
      this.#forgetUnplanned();
      const help = agent ? 'it is internal' : suggest(id, this.#source.ids(), 'agents');
      throw new ModuleError(
        'AGENT_NOT_FOUND',
        `No agent ${JSON.stringify(id.slice(0, 100))} is served from ${this.#source.name}: ${help}`,
      );
    }
    if (program) return program;
    program = this.#link(agent);
    this.#programs.set(id, program);
    return program;
  }

  /** Loads an agent that has no file in the folder. */
  loadDocument(id: string, document: YamlDocument, verbatim: boolean): Program {
    const agent = new Agent(id, document);
    agent.check(this.catalog, verbatim);
    return this.#link(agent);
  }

  /** Makes one call of a module into a run, which gives it a vault, and a journal to wait for approval in. */
  loadModule(id: string): Program {
    const module = this.catalog.executor.registry.get(id);
    if (!module) throw new ModuleNotFoundError(id);
    const known = this.#modulePrograms.get(id);
    if (known?.module === module) return known.program;
    const workflow = [{ id: 'call', type: 'module', config: { id, input: '$input' } }];
    const agent = new Agent(MODULE_PREFIX + id, documentOf({ workflow }, id));
    agent.check({ ...this.catalog, acl: undefined }, false);
    const program = this.#link(agent);
    this.#modulePrograms.set(id, { module, program });
    return program;
  }

  /** Every agent, checked and not planned, and what is wrong with them. */
  survey(): { agents: Agent[]; diagnostics: Diagnostic[] } {
    this.#forgetAll();
    const agents = this.#source.ids().flatMap((id) => this.#agent(id)?.shed() ?? []);
    this.#forgetUnplanned();
    return {
      agents,
      diagnostics: [...diagnose(agents), ...unreachableAgents(agents, this.catalog.acl)],
    };
  }

  #link(agent: Agent): Program {
    const agents = reachableFrom(agent);
    const errors = diagnose(agents).filter(isError);
    if (errors.length > 0) {
      this.#forgetUnplanned();
      throw new DiagnosticError(errors, 'AGENT_INVALID');
    }
    for (const each of agents) each.plan();
    const env = [...new Set(agents.flatMap(({ checked }) => [...(checked?.env ?? [])]))];
    const callees = [agent.callee, ...agents.flatMap(({ calls }) => calls.map(({ callee }) => callee))];
    const sensitive = callees
      .flatMap(({ module }) => [module.inputSchema, module.outputSchema])
      .filter(hasSensitive);
    const { durable, memory } = agent.header.written;
    const journaled =
      Boolean(durable || memory) ||
      agents.some(({ checked }) => checked?.waits) ||
      sensitive.some(isRevealed);
    return { agent, agents, env, executor: this.catalog.executor, journaled, seals: sensitive.length > 0 };
  }

  #agent(id: string): Agent | undefined {
    const known = this.#agents.get(id);
    if (known) return known;
    let agent: Agent;
    try {
      const found = this.#source.read(id);
      if (!found) return undefined;
      agent = new Agent(id, parseYaml(found.text, { file: found.file, limits: this.catalog.limits }));
    } catch (error) {
      if (!DiagnosticError.isInstance(error)) throw error;
      agent = new Agent(id, documentOf({}, error.diagnostics[0]?.file ?? id), error.diagnostics);
    }
    this.#agents.set(id, agent);
    agent.check(this.catalog, false);
    return agent;
  }

  /** A failure is never kept, since the name that a file lacked may be registered by the next run. */
  #forgetUnplanned(): void {
    for (const [id, agent] of this.#agents) if (!agent.planned) this.#agents.delete(id);
  }

  #isCurrent(agents: readonly Agent[]): boolean {
    return agents.every(({ planned, document }) => !planned || this.#source.isCurrent(document));
  }

  #forgetAll(): void {
    this.#agents.clear();
    this.#programs.clear();
  }
}

/** A value that its owner may ask for later has to be stored. */
function isRevealed(schema: Schema): boolean {
  return JSON.stringify(compileSchema(schema).parsedJson).includes('"x-reveal":"owner"');
}

function diagnose(agents: readonly Agent[]): Diagnostic[] {
  return [...agents.flatMap((agent) => agent.diagnostics), ...sureCycles(agents), ...unpricedModels(agents)];
}
