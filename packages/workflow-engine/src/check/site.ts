import { type CompiledSchema, type Module, ModuleError } from '@beddel/core-executor';
import { type Path, readPath } from '@beddel/yaml-source';
import type { CallbackFn } from '../contract/extensions.ts';
import type { Callee, Frame } from '../contract/frame.ts';
import type { Limits } from '../contract/limits.ts';
import type { Block, BlockKind, Draft, StepSite, Value, ValueSettings } from '../contract/step-type.ts';
import { suggest } from '../shapes/describe.ts';
import { memberOf } from '../shapes/member.ts';
import { type Shape, UNKNOWN } from '../shapes/shape.ts';
import { AGENT_PREFIX } from '../values/agent-prefix.ts';
import { type AgentEntry, calleeOf, type Directory } from './catalog.ts';
import type { BlockNode, CallSite } from './checked.ts';
import { type Condition, compileCondition } from './condition.ts';
import { conform } from './conform.ts';
import type { Position } from './file-check.ts';
import type { OutlineStep } from './outline.ts';
import { ANYWHERE, compileValue, type Slot } from './template.ts';

const ABSENT: Value = { shape: UNKNOWN, source: 'constant', resolve: () => undefined };

export interface SiteSettings {
  readonly position: Position & { readonly step: OutlineStep };
  readonly config: Record<string, unknown>;
  readonly configShape: Shape;
  checkBlock(path: Path, kind: BlockKind): BlockNode;
}

/** What a step type's `check` works with. It notes the calls and the blocks that the step declares. */
export class Site implements StepSite {
  readonly id: string;
  readonly agentId: string;
  readonly limits: Limits;
  readonly config: Draft<Record<string, unknown>>;
  readonly position: SiteSettings['position'];
  readonly calls: CallSite[] = [];
  readonly blocks: BlockNode[] = [];
  readonly #settings: SiteSettings;

  constructor(settings: SiteSettings) {
    const { file, step } = settings.position;
    this.id = step.id;
    this.agentId = file.agentId;
    this.limits = file.catalog.limits;
    this.config = settings.config;
    this.position = settings.position;
    this.#settings = settings;
  }

  value(path: Path, { expects, partial, otherwise, whenMissing, env = false }: ValueSettings = {}): Value {
    const given = readPath(this.config, path);
    let written = given ?? otherwise ?? given;
    if (written === undefined) return ABSENT;
    const at = this.#inFile(path);
    const { file } = this.position;
    const position =
      written === given ? this.position : { ...this.position, file: { ...file, verbatim: false } };
    // What is there but broke the config's schema is reported already.
    const reported = given === undefined && readPath(position.file.reporter.document.value, at) !== undefined;
    const receiver = expects && this.calls.at(-1)?.callee;
    if (expects && !reported) {
      written = conform(written, expects, at, position.file.reporter, {
        inputOf: receiver?.id,
        partial,
        verbatim: position.file.verbatim,
      });
    }
    const slot = expects && !reported ? { shape: expects, optional: false } : this.#slotAt(path);
    // An agent can pass a placeholder on, and a module cannot.
    const placeholders = receiver && receiver.effect !== 'agent' ? 'stuck' : 'text';
    return compileValue(
      written,
      at,
      { shape: slot.shape, optional: slot.optional, whenMissing },
      { position, allowsEnv: env, validates: !expects, placeholders },
    );
  }

  condition(path: Path): Condition {
    return compileCondition(readPath(this.config, path), this.#inFile(path), {
      ...this.position,
      sure: false,
    });
  }

  block(path: Path, kind: BlockKind): Block {
    const block = this.#settings.checkBlock(this.#inFile(path), kind);
    this.blocks.push(block);
    return block;
  }

  duration(path: Path): number | undefined {
    return this.position.file.reporter.duration(readPath(this.config, path), this.#inFile(path));
  }

  schema(path: Path): CompiledSchema | undefined {
    return this.position.file.reporter.schema(readPath(this.config, path), this.#inFile(path));
  }

  module(path: Path): Callee | undefined {
    const callee = this.#lookUp(path, 'module', this.position.file.catalog.modules);
    return callee && this.#note(callee, undefined, path, false);
  }

  agent(path: Path): Callee | undefined {
    const agent = this.#lookUp(path, 'agent', this.position.file.catalog.agents);
    return agent && this.#note(agent.callee, agent, path, false);
  }

  tool(path: Path): Callee | undefined {
    const { tools, modules, agents } = this.position.file.catalog;
    const found = this.#lookUp<Callee | AgentEntry>(path, 'tool', {
      get: (name) =>
        name.startsWith(AGENT_PREFIX)
          ? agents.get(name.slice(AGENT_PREFIX.length))
          : (tools.get(name) ?? modules.get(name)),
      names: () => [...tools.names(), ...modules.names(), ...agents.names().map((id) => AGENT_PREFIX + id)],
    });
    if (!found) return undefined;
    return 'callee' in found
      ? this.#note(found.callee, found, path, true)
      : this.#note(found, undefined, path, true);
  }

  callback(path: Path): CallbackFn | undefined {
    return this.#lookUp(path, 'callback', this.position.file.catalog.callbacks);
  }

  uses(module: Module & { readonly moduleId: string }, path: Path, modelNames?: readonly string[]): Callee {
    const { prices } = this.position.file.catalog;
    const priced = modelNames?.find((name) => prices.get(name));
    const model = modelNames && {
      name: modelNames[0] ?? '',
      price: priced === undefined ? undefined : prices.get(priced),
    };
    return this.#note(calleeOf(module.moduleId, module, false, model), undefined, path, false);
  }

  preflight<T>(read: (frame: Frame) => T): (frame: Frame) => T {
    const { sure, file, step } = this.position;
    if (!sure) return read;
    const at = file.preflights.push(read) - 1;
    // A step before this one may edit the input in place.
    if (step !== file.outline.steps[0]) return read;
    return (frame) => {
      const { preflightResults } = frame.values;
      const ready = preflightResults[at] as T | undefined;
      // The step may change it, so another attempt reads its own.
      preflightResults[at] = undefined;
      return ready ?? read(frame);
    };
  }

  require(keys: readonly string[]): void {
    if (keys.some((key) => this.config[key] !== undefined)) return;
    const written = readPath(this.position.file.reporter.document.value, this.#inFile([])) ?? {};
    if (Object.keys(written).some((key) => keys.includes(key) || this.config[key] === undefined)) return;
    const names = keys.map((key) => `\`${key}\``).join(' or ');
    this.report([], 'missing-key', `\`config\` needs ${names}`, 'add one');
  }

  report(path: Path, code: string, message: string, help?: string): void {
    this.position.file.reporter.error({ path: this.#inFile(path) }, code, message, help);
  }

  #inFile(path: Path): Path {
    return [...this.position.step.path, 'config', ...path];
  }

  #slotAt(path: Path): Slot {
    let slot: Slot = { shape: this.#settings.configShape, optional: false };
    for (const key of path) slot = memberOf(slot.shape, key) ?? ANYWHERE;
    return slot;
  }

  #lookUp<T>(path: Path, kind: string, directory: Directory<T>): T | undefined {
    const name = readPath(this.config, path);
    if (typeof name !== 'string') return undefined;
    try {
      const found = directory.get(name);
      if (found !== undefined) return found;
      this.report(
        path,
        `unknown-${kind}`,
        `no ${kind} is named \`${name}\``,
        suggest(name, directory.names(), `${kind}s`),
      );
    } catch (error) {
      if (!ModuleError.isInstance(error)) throw error;
      this.report(path, 'invalid-schema', `the ${kind} \`${name}\` cannot be used: ${error.message}`);
    }
    return undefined;
  }

  #note(callee: Callee, agent: AgentEntry | undefined, path: Path, asTool: boolean): Callee {
    const { file, sure } = this.position;
    const callerId = AGENT_PREFIX + file.agentId;
    if (!file.verbatim && file.catalog.acl?.couldAllow(callerId, callee.id) === false) {
      const help = `add a rule: { callers: [${callerId}], targets: [${callee.id}], effect: allow }`;
      this.report(path, 'acl-denied', `the ACL lets nobody call \`${callee.id}\` from \`${callerId}\``, help);
    }
    this.calls.push({ callee, agent, path: this.#inFile(path), asTool, sure: sure && !asTool });
    return callee;
  }
}
