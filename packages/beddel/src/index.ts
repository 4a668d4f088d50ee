// Each package lists its own public names. Those named below take the place of theirs, with defaults filled in.
export * from '@beddel/core-executor';
export * from '@beddel/decorator-bindings';
export * from '@beddel/llm-primitives';
export * from '@beddel/next-adapter';
export { type SqliteStoreOptions, sqliteStore } from '@beddel/store-sqlite';
export * from '@beddel/workflow-engine';
export { type Diagnostic, DiagnosticError, renderDiagnostic } from '@beddel/yaml-source';
export { type Static, type TSchema, Type } from '@sinclair/typebox';
export { createBeddel, inspect, WorkflowExecutor } from './app.ts';
export { createBeddelHandler } from './handler.ts';
export { type BeddelHandlerOptions, type BeddelOptions, defineConfig } from './options.ts';
export { callbackRegistry, registerCallback } from './registries/callbacks.ts';
export { handlerRegistry, llmPrimitive, registerPrimitive } from './registries/primitives.ts';
export { mapTools, registerTool, toolRegistry } from './registries/tools.ts';
