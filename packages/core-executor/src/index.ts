export { ACL } from './access/acl.ts';
export type { ACLConditions } from './access/conditions.ts';
export type { ACLDecision, ACLEffect, ACLRule } from './access/rules.ts';
export type { Awaitable } from './awaitable.ts';
export { Config } from './call/config.ts';
export { Executor, type ExecutorOptions, type ValidationResult } from './call/executor.ts';
export {
  type AfterHook,
  AfterMiddleware,
  type BeforeHook,
  BeforeMiddleware,
  Middleware,
} from './call/middleware.ts';
export type { CallMemo, CallOptions } from './call/options.ts';
export { Context } from './context/context.ts';
export type { CallEndEvent, CallEvent, CallListener, CallStartEvent } from './context/events.ts';
export { createIdentity, type Identity, type IdentityOptions } from './context/identity.ts';
export type { ContextOptions } from './context/trace.ts';
export {
  ACLDeniedError,
  ApprovalDeniedError,
  ApprovalRequiredError,
  CallDepthExceededError,
  CallFrequencyExceededError,
  CancelledError,
  CircularCallError,
  type DecidingRule,
  InvalidInputError,
  MiddlewareChainError,
  ModuleNotFoundError,
  ModuleTimeoutError,
  SchemaValidationError,
  type ValidationIssue,
} from './errors/call-errors.ts';
export { ACLRuleError, InvalidSchemaError } from './errors/definition-errors.ts';
export { ModuleError, PublicError } from './errors/module-error.ts';
export { Suspension } from './errors/suspension.ts';
export type { Logger } from './logger.ts';
export type {
  ApprovalPolicy,
  Halves,
  InputOf,
  Module,
  ModuleAnnotations,
  OutputOf,
} from './modules/module.ts';
export { Registry } from './modules/registry.ts';
export { REDACTED_VALUE } from './redact/secrets.ts';
export { compileSchema, redactSensitive } from './schema/compile.ts';
export type { InferInput, InferOutput } from './schema/infer.ts';
export type { CompiledSchema, JsonSchema, Schema, StandardSchema, Validation } from './schema/types.ts';
export type { Duration } from './text/duration.ts';
