import { type Duration, InvalidInputError, nearest, parseDuration } from '@beddel/core-executor';

export interface Limits {
  /** The size of a request body. */
  readonly bodyBytes: number;
  /** The nesting of JSON and YAML. */
  readonly depth: number;
  /** The size of a YAML file. */
  readonly yamlBytes: number;
  /** The nodes of a YAML file, after aliases are expanded. */
  readonly yamlNodes: number;
  /** The items of one `foreach`. */
  readonly items: number;
  /** The runs that one instance has going at once. */
  readonly runs: number;
  /** How long, in milliseconds, a process holds a journaled run without a sign of life. */
  readonly lease: number;
}

export type LimitOptions = Partial<Omit<Limits, 'lease'>> & { readonly lease?: Duration };

const DEFAULT_LIMITS: Limits = {
  bodyBytes: 10 * 1024 * 1024,
  depth: 64,
  yamlBytes: 1024 * 1024,
  yamlNodes: 100_000,
  items: 100_000,
  runs: 1000,
  lease: 30_000,
};

/** Fills in the defaults. A misspelt or senseless limit is refused, since it would silently not hold. */
export function resolveLimits(given: LimitOptions = {}): Limits {
  const limits = { ...DEFAULT_LIMITS };
  const names = Object.keys(limits);
  for (const [name, written] of Object.entries(given)) {
    if (!names.includes(name)) {
      const likely = nearest(name, names);
      throw new InvalidInputError(
        `There is no limit named \`${name}\`. ${likely ? `Did you mean \`${likely}\`?` : `The limits are ${names.join(', ')}.`}`,
      );
    }
    if (written === undefined) continue;
    const value = name === 'lease' ? parseDuration(written) : written;
    if (typeof value !== 'number' || !(value >= 1)) {
      throw new InvalidInputError(
        `\`limits.${name}\` must be ${name === 'lease' ? 'a duration such as `30s`' : 'a number of at least 1'}.`,
      );
    }
    limits[name as keyof Limits] = value;
  }
  return limits;
}
