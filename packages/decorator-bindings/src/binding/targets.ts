import { didYouMean, messageOf, nearest } from '@beddel/core-executor/internal';
import type { Field } from '../file/field.ts';
import {
  BindingCallableNotFoundError,
  BindingInvalidTargetError,
  BindingModuleNotFoundError,
  BindingNotCallableError,
} from './errors.ts';
import { resolveSpecifier } from './specifier.ts';

export type Callable = (...args: unknown[]) => unknown;
type Members = Record<string, unknown>;

export interface TargetOptions {
  /** Modules that the app imported itself, by the text before a target's last colon. For bundlers. */
  targets?: Readonly<Record<string, object>>;
  /** Replaces `import()`. It is given a `file:` or `node:` URL. */
  importModule?: (url: string) => Promise<unknown>;
}

export interface Target {
  /** Bound to its object, when it is a method. */
  call: Callable;
  /** Where `auto_schema` looks, in order: the function, then its file's exports. */
  carriers: readonly object[];
}

const EXPORT = /^([\p{ID_Start}$_][\p{ID_Continue}$]*)(?:\.([\p{ID_Start}$_][\p{ID_Continue}$]*))?$/u;

/** Turns `module:export` and `module:Class.method` into functions. Each class is constructed once. */
export class Targets {
  readonly #options: TargetOptions;
  readonly #instances = new WeakMap<object, object>();

  constructor(options: TargetOptions) {
    this.#options = options;
  }

  async resolve(field: Field, folder: string): Promise<Target | undefined> {
    const target = field.text();
    if (target === undefined) return undefined;
    const colon = target.lastIndexOf(':');
    const [, name, method] = EXPORT.exec(target.slice(colon + 1).trim()) ?? [];
    if (colon < 1 || name === undefined) {
      const help = 'write `./file.ts:name`, `package:name` or `./file.ts:Class.method`';
      return field.fail('invalid-target', `\`${target}\` names no export`, {
        help,
        as: BindingInvalidTargetError,
      });
    }

    const exports = await this.#exportsOf(target.slice(0, colon).trim(), folder, field);
    if (exports === undefined) return undefined;
    // Node cannot list every name of a CommonJS module; the rest are on its default export.
    const holders = [exports, memberOf(exports, 'default')];
    const holder = (holders.find((each) => memberOf(each, name) !== undefined) ?? exports) as Members;
    const exported = find(holder, name, field);
    if (exported === undefined) return undefined;

    const owner = method === undefined ? holder : this.#ownerOf(exported, method, field);
    if (owner === undefined) return undefined;
    const found = method === undefined ? exported : find(owner, method, field);
    if (found === undefined) return undefined;
    if (typeof found === 'function' && !isClass(found)) {
      return { call: (...args) => Reflect.apply(found, owner, args), carriers: [found, holder] };
    }
    const help =
      method === undefined && Object(found) === found ? `name a method: \`${name}.method\`` : undefined;
    const message = `\`${method ?? name}\` is ${isClass(found) ? 'a class, ' : ''}not a function`;
    return field.fail('not-callable', message, { help, as: BindingNotCallableError });
  }

  async #exportsOf(specifier: string, folder: string, field: Field): Promise<Members | undefined> {
    const { targets = {}, importModule = importUrl } = this.#options;
    if (Object.hasOwn(targets, specifier)) return Object(targets[specifier]);

    const as = BindingModuleNotFoundError;
    const resolution = await resolveSpecifier(specifier, folder);
    if ('reason' in resolution) {
      const given = nearest(specifier, Object.keys(targets));
      const help = given ? `\`targets\` has \`${given}\`; the two must be spelt alike` : resolution.help;
      const message = `cannot find \`${specifier}\`: ${resolution.reason}`;
      return field.fail('target-not-found', message, { help, as, cause: resolution.cause });
    }
    try {
      return Object(await importModule(resolution.url));
    } catch (cause) {
      return field.fail('import-failed', `importing \`${specifier}\` failed: ${messageOf(cause)}`, {
        as,
        cause,
      });
    }
  }

  /** A static method and an object's method are called where they are; any other needs an instance. */
  #ownerOf(exported: unknown, method: string, field: Field): object | undefined {
    if (typeof exported !== 'function' || exported.prototype === undefined) return Object(exported);
    const isStatic = typeof memberOf(exported, method) === 'function' && !(method in exported.prototype);
    if (isStatic) return exported;
    try {
      const instance: object = this.#instances.get(exported) ?? Reflect.construct(exported, []);
      this.#instances.set(exported, instance);
      return instance;
    } catch (cause) {
      const help = 'a class is constructed with no arguments; export an instance, and name its method';
      const message = `constructing \`${exported.name}\` failed: ${messageOf(cause)}`;
      return field.fail('not-callable', message, { help, cause, as: BindingNotCallableError });
    }
  }
}

function importUrl(url: string): Promise<unknown> {
  return import(/* webpackIgnore: true */ /* turbopackIgnore: true */ /* @vite-ignore */ url);
}

function isClass(value: unknown): boolean {
  return typeof value === 'function' && /^class[\s{]/.test(Function.prototype.toString.call(value));
}

/** Own and inherited names, without those that every object or function has. */
function namesOf(owner: unknown): string[] {
  if (Object(owner) !== owner || owner === Object.prototype || owner === Function.prototype) return [];
  const own = Object.getOwnPropertyNames(owner).filter((name) => name !== 'constructor');
  return [...own, ...namesOf(Object.getPrototypeOf(owner))];
}

function memberOf(owner: unknown, name: string): unknown {
  return namesOf(owner).includes(name) ? (owner as Members)[name] : undefined;
}

function find(owner: object, name: string, field: Field): unknown {
  const member = memberOf(owner, name);
  if (member !== undefined) return member;
  const names = namesOf(owner).filter((other) => other !== name);
  const help = didYouMean(name, names) ?? `it has ${names.slice(0, 20).join(', ') || 'none'}`;
  const message = `the target has no export or method \`${name}\``;
  return field.fail('callable-not-found', message, { help, as: BindingCallableNotFoundError });
}
