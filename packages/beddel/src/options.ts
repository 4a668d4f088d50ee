import type { Module } from '@beddel/core-executor';
import type { BindingLoaderOptions } from '@beddel/decorator-bindings';
import type { LlmOptions } from '@beddel/llm-primitives';
import type { HttpOptions } from '@beddel/next-adapter';
import type { BeddelOptions as EngineOptions } from '@beddel/workflow-engine';

/** Stands in for `executor`, which is then built on first need. Paths start at the working directory. */
export interface ExecutorParts extends BindingLoaderOptions {
  modules?: readonly (Module & { readonly moduleId: string })[];
  /** A binding file, or a folder of them. */
  bindings?: string;
  /** An ACL file. Without one, every call is allowed. */
  acl?: string;
}

export interface BeddelOptions extends EngineOptions, LlmOptions, ExecutorParts {}

export interface BeddelHandlerOptions extends BeddelOptions, HttpOptions {}

/** Types the default export of `beddel.config.ts`, which suits both `createBeddel` and `createBeddelHandler`. */
export function defineConfig(options: BeddelHandlerOptions): BeddelHandlerOptions {
  return options;
}
