import { InvalidInputError, type Registry, type Schema } from '@beddel/core-executor';
import { refuseUnknownKeys } from '@beddel/core-executor/internal';
import { makeAutoId } from './auto-id.ts';
import { FunctionModule, type FunctionModuleOptions } from './function-module.ts';

export interface ModuleOptions<I extends Schema | undefined, O extends Schema | undefined>
  extends Omit<FunctionModuleOptions<I, O>, 'moduleId'> {
  /** `anonymous` when left out. */
  id?: string;
  /** Registers the module under its id. */
  registry?: Registry;
}

const OPTIONS: readonly (keyof ModuleOptions<undefined, undefined>)[] = [
  'id',
  'registry',
  'execute',
  'inputSchema',
  'outputSchema',
  'timeout',
  'annotations',
  'approval',
  'description',
  'documentation',
  'tags',
  'version',
  'metadata',
  'examples',
  'display',
];

/** Makes a module of a function. The types of its input and output come from the schemas. */
export function module<
  const I extends Schema | undefined = undefined,
  const O extends Schema | undefined = undefined,
>(options: ModuleOptions<I, O>): FunctionModule<I, O> {
  const moduleId = options.id ?? makeAutoId('anonymous');
  refuseUnknownKeys(options, OPTIONS, `Module '${moduleId}'`);
  if (typeof options.execute !== 'function') {
    throw new InvalidInputError(`Module '${moduleId}' needs an \`execute\` function`);
  }
  const made = new FunctionModule<I, O>({ ...options, moduleId });
  options.registry?.register(moduleId, made);
  return made;
}
