import { type ACL, compileSchema, type Executor, type Module } from '@beddel/core-executor';
import type { CallbackFn, ToolImplementation } from '../contract/extensions.ts';
import type { Callee } from '../contract/frame.ts';
import type { Limits } from '../contract/limits.ts';
import type { Price } from '../contract/spending.ts';
import type { StepType } from '../contract/step-type.ts';
import { shapeOf } from '../shapes/from-schema.ts';
import { UNKNOWN } from '../shapes/shape.ts';

/** Names of one kind. */
export interface Directory<T> {
  get(name: string): T | undefined;
  names(): string[];
}

/** An agent as its callers see it. */
export interface AgentEntry {
  readonly id: string;
  readonly callee: Callee;
  /** A call in it, or in an agent that it calls, that is not safe to repeat. */
  readonly unsafeCall: string | undefined;
}

/** All that a file can name. */
export interface Catalog {
  readonly executor: Executor;
  /** What calls are checked against before they are made. A resumed run meets the ACL call by call instead. */
  readonly acl: ACL | undefined;
  readonly limits: Limits;
  readonly env: readonly string[];
  readonly stepTypes: Directory<StepType>;
  readonly modules: Directory<Callee>;
  readonly tools: Directory<Callee>;
  readonly agents: Directory<AgentEntry>;
  readonly callbacks: Directory<CallbackFn>;
  readonly prices: Directory<Price>;
}

/** A record's own entries, read when they are asked for. */
export function directoryOf<T>(record: Readonly<Record<string, T>> = {}): Directory<T> {
  return {
    get: (name) => (Object.hasOwn(record, name) ? record[name] : undefined),
    names: () => Object.keys(record),
  };
}

export function calleeOf(id: string, module: Module, registered: boolean, model?: Callee['model']): Callee {
  const { inputSchema, outputSchema, annotations } = module;
  return {
    id,
    module,
    registered,
    model,
    input: inputSchema ? shapeOf(compileSchema(inputSchema).json, 'opens') : UNKNOWN,
    result: outputSchema ? shapeOf(compileSchema(outputSchema).parsedJson, 'sealed') : UNKNOWN,
    effect: annotations?.readonly || annotations?.idempotent ? 'safe' : 'unsafe',
  };
}

export function moduleDirectory({ registry }: Executor): Directory<Callee> {
  return {
    get(id: string): Callee | undefined {
      const module = registry.get(id);
      return module ? calleeOf(id, module, true) : undefined;
    },
    names: () => [...registry.list()],
  };
}

export function toolDirectory(
  record: Readonly<Record<string, ToolImplementation>> | undefined,
  steps: readonly StepType[] = [],
): Directory<Callee> {
  const tools = directoryOf(record);
  const added = steps.flatMap((step) => step.tools ?? []);
  return {
    get(name: string): Callee | undefined {
      for (const directory of added) {
        const own = directory.get(name);
        if (own) return { ...calleeOf(own.moduleId, own, false), describe: own.describe?.bind(own) };
      }
      const tool = tools.get(name);
      return tool && calleeOf(`tool.${name}`, toolModule(name, tool), false);
    },
    names: () => [tools, ...added].flatMap((directory) => directory.names()),
  };
}

export function toolModule(name: string, tool: ToolImplementation): Module {
  return {
    moduleId: `tool.${name}`,
    description: tool.description,
    inputSchema: tool.parameters,
    annotations: tool.annotations,
    execute: (input, context) => tool.execute(input, context),
  };
}
