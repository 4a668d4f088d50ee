import { readdirSync } from 'node:fs';
import { join, matchesGlob } from 'node:path';
import { ModuleError, type Registry } from '@beddel/core-executor';
import { documentOf } from '@beddel/yaml-source';
import { Field } from '../file/field.ts';
import { openYaml, pathOf, unreadable } from '../file/open.ts';
import { Problems } from '../file/problems.ts';
import { BindingFileInvalidError } from './errors.ts';
import { type BoundModule, readBinding } from './read-binding.ts';
import { type Callable, type Target, type TargetOptions, Targets } from './targets.ts';

export type BindingLoaderOptions = TargetOptions;

interface Binding {
  id: Field;
  module: BoundModule;
}

/**
 * Registers existing functions as modules, from YAML. A file or a folder loads whole or not at all, and its
 * error lists every fault. A binding file imports code, so it deserves the trust that code does.
 */
export class BindingLoader {
  readonly #targets: Targets;

  constructor(options: BindingLoaderOptions = {}) {
    this.#targets = new Targets(options);
  }

  async loadBindings(file: string | URL, registry: Registry): Promise<BoundModule[]> {
    return this.#load([pathOf(file)], registry, new Problems(BindingFileInvalidError));
  }

  /** Loads the files directly in `folder`, by name: `*.binding.yaml` and `*.binding.yml`, or else `pattern`. */
  async loadBindingDir(folder: string | URL, registry: Registry, pattern?: string): Promise<BoundModule[]> {
    const problems = new Problems(BindingFileInvalidError);
    return this.#load(filesIn(pathOf(folder), pattern, problems), registry, problems);
  }

  /** The function that a target names, found from `folder`. */
  async resolveTarget(target: string, folder: string | URL = '.'): Promise<Callable> {
    const problems = new Problems(BindingFileInvalidError);
    const field = new Field(documentOf({ target }, '<target>'), problems).required('target');
    const found = await this.#targets.resolve(field, pathOf(folder));
    problems.throwIfAny();
    return (found as Target).call;
  }

  async #load(files: readonly string[], registry: Registry, problems: Problems): Promise<BoundModule[]> {
    const bindings: Binding[] = [];
    for (const file of files) {
      const root = openYaml(file, problems);
      if (root?.mapping(['bindings', 'spec_version']) === undefined) continue;
      for (const entry of root.required('bindings').list() ?? []) {
        const module = await readBinding(entry, this.#targets);
        if (module !== undefined) bindings.push({ id: entry.at('module_id'), module });
      }
    }
    registerAll(bindings, registry, problems);
    return bindings.map(({ module }) => module);
  }
}

function filesIn(folder: string, pattern: string | undefined, problems: Problems): string[] {
  // Editors and macOS leave hidden companions beside a file, such as `._shop.binding.yaml`.
  const wanted = (name: string): boolean =>
    pattern === undefined ? /^[^.].*\.binding\.ya?ml$/i.test(name) : matchesGlob(name, pattern);
  try {
    const names = readdirSync(/* turbopackIgnore: true */ folder);
    return names
      .filter(wanted)
      .sort()
      .map((name) => join(/* turbopackIgnore: true */ folder, name));
  } catch (error) {
    return unreadable(folder, error, problems) ?? [];
  }
}

/** The registry judges ids, so each is tried on it. Nothing is awaited here: no call can see a part of a load. */
function registerAll(bindings: readonly Binding[], registry: Registry, problems: Problems): void {
  const registered = new Map<string, Field>();
  try {
    for (const binding of bindings) register(binding, registry, registered);
    problems.throwIfAny();
  } catch (error) {
    for (const moduleId of registered.keys()) registry.unregister(moduleId);
    throw error;
  }
}

function register({ id, module }: Binding, registry: Registry, registered: Map<string, Field>): void {
  const earlier = registered.get(module.moduleId)?.locate();
  if (earlier !== undefined) {
    id.fail('duplicate-id', `\`${module.moduleId}\` is already bound at ${earlier.file}:${earlier.line}`);
    return;
  }
  try {
    registry.register(module.moduleId, module);
    registered.set(module.moduleId, id);
  } catch (error) {
    if (!ModuleError.isInstance(error)) throw error;
    id.fail('not-registered', error.message);
  }
}
