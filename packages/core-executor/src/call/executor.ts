import type { ACL } from '../access/acl.ts';
import { isThenable } from '../awaitable.ts';
import { Context } from '../context/context.ts';
import type { CallListener } from '../context/events.ts';
import { InvalidInputError, ModuleNotFoundError, type ValidationIssue } from '../errors/call-errors.ts';
import { refuseUnknownKeys } from '../known-keys.ts';
import type { Logger } from '../logger.ts';
import { definitionOf } from '../modules/definition.ts';
import type { InputOf, Module, OutputOf } from '../modules/module.ts';
import { Registry } from '../modules/registry.ts';
import type { Validation } from '../schema/types.ts';
import type { Config } from './config.ts';
import { Deadlines } from './deadlines.ts';
import type { Host } from './host.ts';
import { Limits } from './limits.ts';
import {
  type AfterHook,
  AfterMiddleware,
  type BeforeHook,
  BeforeMiddleware,
  type Middleware,
} from './middleware.ts';
import type { CallOptions } from './options.ts';
import { RunningCall } from './running-call.ts';
import { validateInput } from './values.ts';

export interface ExecutorOptions {
  registry?: Registry;
  middlewares?: readonly Middleware[] | null;
  /** Without one, every call is allowed. */
  acl?: ACL | null;
  config?: Config | null;
  onEvent?: CallListener;
  /** `console` by default. */
  logger?: Logger;
}

export interface ValidationResult {
  valid: boolean;
  errors: ValidationIssue[];
}

/** What an async schema gives. Read without `await`, it is not `valid`. */
type PendingValidation = Promise<ValidationResult> & { valid?: undefined; errors?: undefined };

const OPTIONS: readonly string[] = ['registry', 'middlewares', 'acl', 'config', 'onEvent', 'logger'];
const NO_OPTIONS: CallOptions = {};
const MISSING: Module = { execute: () => undefined };

/** Runs every call through the same checks: guards, access, schemas, hooks, approval and deadlines. */
export class Executor {
  readonly registry: Registry;
  readonly acl: ACL | undefined;
  #host: Host;

  constructor(options: ExecutorOptions = {}) {
    refuseUnknownKeys(options, OPTIONS, '`Executor`');
    if (options.acl && typeof options.acl.decide !== 'function') {
      throw new InvalidInputError('The `acl` option takes `new ACL(rules)`');
    }
    if (options.config && typeof options.config.get !== 'function') {
      throw new InvalidInputError('The `config` option takes `new Config(settings)`');
    }
    const logger = options.logger ?? console;
    this.registry = options.registry ?? new Registry();
    this.acl = options.acl ?? undefined;
    this.#host = {
      acl: this.acl,
      limits: new Limits(options.config ?? undefined, logger),
      logger,
      deadlines: new Deadlines(),
      middlewares: [],
      listeners: options.onEvent ? [options.onEvent] : [],
      call: (target, input, context) => this.call(target, input, context),
    };
    for (const middleware of options.middlewares ?? []) this.use(middleware);
  }

  /** Calls a module, by its id or as itself. Never throws: every failure is a rejection. */
  call<Target extends string | Module>(
    target: Target,
    input?: InputOf<Target>,
    context?: Context | null,
    options?: CallOptions,
  ): Promise<OutputOf<Target>>;
  call(
    target: string | Module,
    input: unknown = {},
    context?: Context | null,
    options = NO_OPTIONS,
  ): Promise<unknown> {
    try {
      const moduleId = idOf(target);
      const module = typeof target === 'string' ? this.registry.get(target) : target;
      const definition = definitionOf(module ?? MISSING, moduleId);
      const caller = context ?? Context.create();
      if (caller.trace === undefined)
        throw new InvalidInputError('A context comes from Context.create(options)');
      return new RunningCall(this.#host, moduleId, definition, module !== null, caller, options).run(input);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** Checks an input as a call would, and runs nothing. Gives a promise only if the schema is async. */
  validate(target: string | Module, input: unknown = {}): ValidationResult | PendingValidation {
    const moduleId = idOf(target);
    const module = typeof target === 'string' ? this.registry.get(target) : target;
    if (module === null) throw new ModuleNotFoundError(moduleId);
    const result = validateInput(
      definitionOf(module, moduleId).input,
      input,
      this.#host.limits.maxInputDepth,
    );
    return isThenable(result) ? Promise.resolve(result).then(resultOf) : resultOf(result);
  }

  /** Whether the ACL would let `context` make this call. */
  allows(moduleId: string, context: Context): boolean {
    return this.acl?.check(context.moduleId, moduleId, context.child(moduleId)) ?? true;
  }

  /** An executor with the same modules, ACL and limits, and no middleware or listener. */
  bare(): Executor {
    const bare = new Executor({ registry: this.registry, acl: this.acl, logger: this.#host.logger });
    bare.#host = { ...bare.#host, limits: this.#host.limits };
    return bare;
  }

  get middlewares(): readonly Middleware[] {
    return [...this.#host.middlewares];
  }

  use(middleware: Middleware): this {
    const hooks = [middleware?.before, middleware?.after, middleware?.onError].filter(
      (hook) => hook !== undefined,
    );
    if (hooks.length === 0 || hooks.some((hook) => typeof hook !== 'function')) {
      const help = 'for a single function, use useBefore or useAfter';
      throw new InvalidInputError(`A middleware needs a before, after or onError method; ${help}`);
    }
    this.#setMiddlewares([...this.#host.middlewares, middleware]);
    return this;
  }

  useBefore(hook: BeforeHook): this {
    return this.use(new BeforeMiddleware(hook));
  }

  useAfter(hook: AfterHook): this {
    return this.use(new AfterMiddleware(hook));
  }

  /** Takes what was given to `use`, `useBefore` or `useAfter`, and says whether it was there. */
  remove(middleware: Middleware | BeforeHook | AfterHook): boolean {
    const { middlewares } = this.#host;
    const index = middlewares.findIndex(
      (each) =>
        each === middleware ||
        (each instanceof BeforeMiddleware && each.before === middleware) ||
        (each instanceof AfterMiddleware && each.after === middleware),
    );
    if (index >= 0) this.#setMiddlewares(middlewares.toSpliced(index, 1));
    return index >= 0;
  }

  /** Hears the calls that start from now on, until the returned function is called. */
  subscribe(listener: CallListener): () => void {
    const own: CallListener = (event) => listener(event);
    this.#host = { ...this.#host, listeners: [...this.#host.listeners, own] };
    return () => {
      this.#host = { ...this.#host, listeners: this.#host.listeners.filter((each) => each !== own) };
    };
  }

  #setMiddlewares(middlewares: readonly Middleware[]): void {
    this.#host = { ...this.#host, middlewares };
  }
}

function idOf(target: string | Module): string {
  if (typeof target === 'string') return target;
  const moduleId = target?.moduleId;
  // As a caller, a module named `@external` would pass for the outside world.
  if (typeof moduleId === 'string' && moduleId !== '' && moduleId[0] !== '@') return moduleId;
  throw new InvalidInputError(
    'A call needs a module id, or a module with a `moduleId` that does not start with `@`',
  );
}

function resultOf({ errors }: Validation): ValidationResult {
  return { valid: errors === undefined, errors: errors ?? [] };
}
