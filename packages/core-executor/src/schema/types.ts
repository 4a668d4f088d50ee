import type { Awaitable } from '../awaitable.ts';
import type { ValidationIssue } from '../errors/call-errors.ts';

export type JsonSchema = boolean | { readonly [keyword: string]: unknown };

export interface StandardIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

export type StandardResult =
  { readonly value: unknown; readonly issues?: undefined } | { readonly issues: readonly StandardIssue[] };

/** The part of Standard Schema that is used here. zod, Valibot and ArkType implement it. */
export interface StandardSchema<Input = unknown, Output = Input> {
  readonly '~standard': {
    readonly validate: (value: unknown) => Awaitable<StandardResult>;
    readonly types?: { readonly input: Input; readonly output: Output } | undefined;
  };
}

/** JSON Schema, a TypeBox type (which is JSON Schema, typed as an interface) or a Standard Schema. */
export type Schema = JsonSchema | StandardSchema | object;

export type Validation = { value: unknown; errors?: undefined } | { errors: ValidationIssue[] };

/**
 * Gives what stands in for a sensitive part. `marker` is the subschema that bears the mark. `marked` is
 * false for a part that only has marks further down, and could not be searched.
 */
export type Replace = (part: unknown, marker: Record<string, unknown>, marked: boolean) => unknown;

export interface CompiledSchema {
  /** What it accepts. What JSON Schema cannot express is `{}`. */
  readonly json: JsonSchema;
  /** What it gives back; this differs only for a schema that parses, such as zod's. */
  readonly parsedJson: JsonSchema;
  /** Synchronous unless the schema itself is not. Issues never quote the value. */
  validate(value: unknown): Awaitable<Validation>;
  readonly hasSensitive: boolean;
  /** The value with each `x-sensitive` part replaced. Copies only what it changes. */
  mapSensitive(value: unknown, replace: Replace): unknown;
}

/** An issue before it is made safe to show. */
export interface Finding {
  readonly path: readonly string[];
  readonly message: string;
}

export type Verdict = { value: unknown; findings?: undefined } | { findings: Finding[] };

/** What a schema language has to supply. */
export interface Dialect {
  check(value: unknown): Awaitable<Verdict>;
  /** Undefined when the schema cannot describe itself. */
  json(side: 'input' | 'output'): JsonSchema | undefined;
}
