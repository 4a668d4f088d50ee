import { Executor, InvalidInputError, Registry } from '@beddel/core-executor';
import type { BeddelOptions, ExecutorParts } from '../options.ts';

const PARTS: readonly (keyof ExecutorParts)[] = ['modules', 'bindings', 'targets', 'acl'];

/** The executor that the options give, or a function that builds the one they describe. */
export function executorOf(options: BeddelOptions): BeddelOptions['executor'] {
  const part = PARTS.find((name) => options[name] !== undefined);
  if (part === undefined) return options.executor;
  if (options.executor !== undefined) {
    throw new InvalidInputError(
      `Give either \`executor\` or \`${part}\`. An executor brings its own modules and ACL, so \`${part}\` would be ignored.`,
    );
  }
  return () => buildExecutor(options);
}

/** Starts from an empty registry, so a try that failed leaves nothing in the way of the next. */
async function buildExecutor(options: BeddelOptions): Promise<Executor> {
  const { modules = [], bindings, targets, importModule, acl, logger } = options;
  // Imported here, so that an app with its own executor, or with none, does not pay for it at start-up.
  const { BindingLoader, loadAcl } = await import('@beddel/decorator-bindings');
  const registry = new Registry();
  for (const module of modules) registry.register(module.moduleId, module);
  if (bindings !== undefined) {
    const loader = new BindingLoader({ targets, importModule });
    if (/\.ya?ml$/i.test(bindings)) await loader.loadBindings(bindings, registry);
    else await loader.loadBindingDir(bindings, registry);
  }
  return new Executor({ registry, logger, acl: acl === undefined ? undefined : loadAcl(acl) });
}
