import { InvalidInputError } from '../errors/call-errors.ts';
import { definitionOf } from './definition.ts';
import type { Module } from './module.ts';

/** The engine gives these to its own modules, and access rules rely on that. */
const RESERVED = /^(?:agent|model|tool|primitive|mcp)\./;
/** No wildcard, no white space, and nothing that an access rule reads as a special name. */
const MODULE_ID = /^[^@$*\s][^*\s]*$/;

/** Modules by id. */
export class Registry {
  readonly #modules = new Map<string, Module>();

  /** Checks the module and its schemas now, so that a mistake shows at start-up. */
  register<In = Record<string, unknown>>(moduleId: string, module: Module<In>): void {
    if (typeof moduleId !== 'string')
      throw new InvalidInputError('The id comes first: register(moduleId, module)');
    if (!MODULE_ID.test(moduleId)) {
      const rule = 'it may not be empty, start with `@` or `$`, or hold `*` or white space';
      throw new InvalidInputError(`\`${moduleId}\` cannot be a module id: ${rule}`, { moduleId });
    }
    const [prefix] = RESERVED.exec(moduleId) ?? [];
    if (prefix) {
      throw new InvalidInputError(`\`${moduleId}\` cannot be a module id: \`${prefix}\` is reserved`, {
        moduleId,
      });
    }
    if (this.#modules.has(moduleId)) {
      throw new InvalidInputError(`A module is already registered as \`${moduleId}\``, { moduleId });
    }
    this.#modules.set(moduleId, definitionOf(module, moduleId).module);
  }

  /** Says whether there was such a module. Calls of it that have begun run on. */
  unregister(moduleId: string): boolean {
    return this.#modules.delete(moduleId);
  }

  get(moduleId: string): Module | null {
    return this.#modules.get(moduleId) ?? null;
  }

  has(moduleId: string): boolean {
    return this.#modules.has(moduleId);
  }

  /** The ids, sorted. */
  list(): string[] {
    return [...this.#modules.keys()].sort();
  }
}
