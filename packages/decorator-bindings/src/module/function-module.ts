import type {
  ApprovalPolicy,
  Awaitable,
  Context,
  Halves,
  InferInput,
  InferOutput,
  ModuleAnnotations,
  Schema,
} from '@beddel/core-executor';
import { isThenable } from '@beddel/core-executor/internal';
import { type OutputShape, outputShapeOf } from './output-shape.ts';
import type { Output, Returned } from './result.ts';

type Fields = Record<string, unknown>;
type Known<T> = unknown extends T ? Fields : T;

/** What the function is given: the input after its schema has parsed it. */
type Parsed<I> = I extends Schema ? Known<InferOutput<I>> : Fields;
type Result<O> = O extends Schema ? Returned<InferInput<O>> : unknown;
type OutputOf<O> = O extends Schema ? Output<InferOutput<O>> : Fields;

export interface FunctionModuleOptions<I extends Schema | undefined, O extends Schema | undefined> {
  moduleId: string;
  execute: (input: Parsed<I>, ctx: Context) => Awaitable<Result<O>>;
  inputSchema?: I;
  /** A schema that is not an object's describes the return value, which callers find under `result`. */
  outputSchema?: O;
  /** Milliseconds, in place of the executor's default. */
  timeout?: number;
  annotations?: ModuleAnnotations | null;
  approval?: true | ApprovalPolicy<Parsed<I>>;
  /** What a model reads when the module is one of its tools. */
  description?: string | null;
  documentation?: string | null;
  tags?: readonly string[] | null;
  version?: string;
  metadata?: Fields | null;
  examples?: readonly unknown[] | null;
  /** Hints for whatever lists modules to people. Kept, not read. */
  display?: Fields | null;
}

/** A function with its schemas. Calling `execute` directly checks nothing: that is the executor's job. */
export class FunctionModule<
  const I extends Schema | undefined = undefined,
  const O extends Schema | undefined = undefined,
> {
  readonly moduleId: string;
  readonly inputSchema: I extends Schema ? I : Schema | undefined;
  readonly outputSchema: Schema | undefined;
  readonly timeout: number | undefined;
  readonly annotations: ModuleAnnotations | null;
  readonly approval: true | ApprovalPolicy<Parsed<I>> | undefined;
  readonly description: string;
  readonly documentation: string | null;
  readonly tags: readonly string[] | null;
  readonly version: string;
  readonly metadata: Fields | null;
  readonly examples: readonly unknown[] | null;
  readonly display: Fields | null;
  readonly #run: (input: never, ctx: Context) => unknown;
  readonly #toOutput: OutputShape['toOutput'];

  constructor(options: FunctionModuleOptions<I, O>) {
    const output = outputShapeOf(options.outputSchema);
    this.moduleId = options.moduleId;
    this.inputSchema = options.inputSchema as this['inputSchema'];
    this.outputSchema = output.schema;
    this.timeout = options.timeout;
    this.annotations = options.annotations ?? null;
    this.approval = options.approval;
    this.description = options.description ?? `Module ${options.moduleId}`;
    this.documentation = options.documentation ?? null;
    this.tags = options.tags ?? null;
    this.version = options.version ?? '1.0.0';
    this.metadata = options.metadata ?? null;
    this.examples = options.examples ?? null;
    this.display = options.display ?? null;
    this.#run = options.execute;
    this.#toOutput = output.toOutput;
  }

  /** A proxy or an object that inherits from a module has none. */
  get halves(): Halves | undefined {
    return #run in this ? { of: OWN_EXECUTE, run: this.#run, toOutput: this.#toOutput } : undefined;
  }

  /** Synchronous when the function is, which spares the call a promise. */
  execute(input: Parsed<I>, ctx: Context): Awaitable<OutputOf<O>> {
    const value = this.#run(input as never, ctx);
    const output = isThenable(value) ? Promise.resolve(value).then(this.#toOutput) : this.#toOutput(value);
    return output as Awaitable<OutputOf<O>>;
  }
}

/** As it was before anything could patch the prototype. */
const OWN_EXECUTE: unknown = FunctionModule.prototype.execute;
