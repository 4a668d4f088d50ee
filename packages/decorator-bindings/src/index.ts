export { loadAcl } from './acl/load-acl.ts';
export { BindingLoader, type BindingLoaderOptions } from './binding/binding-loader.ts';
export {
  BindingCallableNotFoundError,
  BindingFileInvalidError,
  BindingInvalidTargetError,
  BindingModuleNotFoundError,
  BindingNotCallableError,
  BindingSchemaMissingError,
} from './binding/errors.ts';
export { makeAutoId } from './module/auto-id.ts';
export { FunctionModule, type FunctionModuleOptions } from './module/function-module.ts';
export { type ModuleOptions, module } from './module/module.ts';
export { normalizeResult } from './module/result.ts';
export { jsonSchemaToTypeBox } from './module/typebox.ts';
