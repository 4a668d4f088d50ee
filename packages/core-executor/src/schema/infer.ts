import type { StandardSchema } from './types.ts';

/** The type of a value that the schema accepts. */
export type InferInput<S> = S extends StandardSchema<infer Input, unknown> ? Input : InferJson<S>;

/** The type of a value that has passed the schema. */
export type InferOutput<S> = S extends StandardSchema<unknown, infer Output> ? Output : InferJson<S>;

/** TypeBox 0.34 carries its type along. TypeBox 1 and `as const` schemas are read keyword by keyword. */
type InferJson<S> = S extends { static: infer Type; params: unknown[] }
  ? Type
  : S extends { '~unsafe': infer Type }
    ? Type
    : S extends { const: infer Value }
      ? Value
      : S extends { enum: readonly (infer Value)[] }
        ? Value
        : S extends { type: infer Name }
          ? OfType<Name extends readonly (infer Each)[] ? Each : Name, S>
          : S extends { anyOf: readonly (infer Branch)[] } | { oneOf: readonly (infer Branch)[] }
            ? InferJson<Branch>
            : S extends { allOf: infer Parts }
              ? AllOf<Parts>
              : unknown;

interface Scalars {
  string: string;
  number: number;
  integer: number;
  boolean: boolean;
  null: null;
  bigint: bigint;
  undefined: undefined;
}

type OfType<Name, S> = Name extends keyof Scalars
  ? Scalars[Name]
  : Name extends 'array'
    ? OfArray<S>
    : Name extends 'object'
      ? OfObject<S>
      : unknown;

type OfArray<S> = S extends { prefixItems: infer Items } | { items: infer Items }
  ? Items extends readonly unknown[]
    ? { -readonly [Index in keyof Items]: InferJson<Items[Index]> }
    : InferJson<Items>[]
  : unknown[];

type OfObject<S> = S extends { properties: infer Fields }
  ? OfFields<Fields, S extends { required: readonly (infer Name)[] } ? Name : never>
  : S extends { patternProperties: Record<string, infer Value> } | { additionalProperties: infer Value }
    ? Record<string, InferJson<Value>>
    : Record<string, unknown>;

type OfFields<Fields, Required> = Flatten<
  { -readonly [Key in keyof Fields as Key extends Required ? Key : never]: InferJson<Fields[Key]> } & {
    -readonly [Key in keyof Fields as Key extends Required ? never : Key]?: InferJson<Fields[Key]>;
  }
>;

type AllOf<Parts> = Parts extends readonly [infer First, ...infer Rest]
  ? InferJson<First> & AllOf<Rest>
  : unknown;

type Flatten<T> = { [Key in keyof T]: T[Key] } & {};
