import { InvalidInputError } from '../errors/call-errors.ts';
import { refuseUnknownKeys } from '../known-keys.ts';
import type { Logger } from '../logger.ts';
import { type Definition, readTimeout } from '../modules/definition.ts';
import { DEEPEST_INPUT } from '../schema/depth.ts';
import type { Config } from './config.ts';

const DEFAULTS = {
  default_timeout: 30_000,
  global_timeout: 60_000,
  max_call_depth: 32,
  max_module_repeat: 3,
  max_input_depth: 64,
} as const;

/** An executor's settings, checked. A timeout that is switched off is `Infinity`. */
export class Limits {
  readonly defaultTimeout: number;
  readonly globalTimeout: number;
  readonly maxCallDepth: number;
  readonly maxModuleRepeat: number;
  readonly maxInputDepth: number;
  readonly #logger: Logger;
  readonly #warned = new Set<string>();

  constructor(config: Config | undefined, logger: Logger) {
    this.#logger = logger;
    refuseUnknownKeys(config?.get('executor') ?? {}, Object.keys(DEFAULTS), 'The setting `executor`');
    const timeout = (key: keyof typeof DEFAULTS): number => {
      const name = `executor.${key}`;
      return (readTimeout(config?.get(name), name) ?? DEFAULTS[key]) || this.#switchOff(name);
    };
    const count = (key: keyof typeof DEFAULTS, most: number = Infinity): number => {
      const value = config?.get(`executor.${key}`) ?? DEFAULTS[key];
      if (typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= most) return value;
      const range = most === Infinity ? '1 or more' : `from 1 to ${most}`;
      throw new InvalidInputError(`executor.${key} must be a whole number, ${range}, not ${String(value)}`);
    };
    this.defaultTimeout = timeout('default_timeout');
    this.globalTimeout = timeout('global_timeout');
    this.maxCallDepth = count('max_call_depth');
    this.maxModuleRepeat = count('max_module_repeat');
    this.maxInputDepth = count('max_input_depth', DEEPEST_INPUT);
  }

  /** How long one call may take, apart from the global timeout. */
  timeoutOf(moduleId: string, definition: Definition, override: number | undefined): number {
    const timeout = readTimeout(override, 'The timeout of a call') ?? definition.timeout;
    if (timeout === undefined) return definition.longRunning ? Infinity : this.defaultTimeout;
    return timeout || this.#switchOff(`The timeout of \`${moduleId}\``);
  }

  #switchOff(subject: string): number {
    if (!this.#warned.has(subject)) this.#logger.warn(`${subject} is 0, which switches that timeout off`);
    this.#warned.add(subject);
    return Infinity;
  }
}
