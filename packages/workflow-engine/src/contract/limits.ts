import { type Duration, InvalidInputError } from '@beddel/core-executor';
import { isRecord, parseDuration, refuseUnknownKeys } from '@beddel/core-executor/internal';

interface Sizes {
  /** The size of a request body. */
  readonly bodyBytes: number;
  /** The objects and lists in a request body. */
  readonly bodyNodes: number;
  /** The nesting of JSON and YAML. */
  readonly depth: number;
  /** The size of a YAML file. */
  readonly yamlBytes: number;
  /** The nodes of a YAML file, after aliases are expanded. */
  readonly yamlNodes: number;
  /** The items of one `foreach`. */
  readonly items: number;
  /** The sensitive values in a run's input. */
  readonly sealed: number;
  /** The runs that one instance has going at once. */
  readonly runs: number;
  /** The stored size of the waiting runs that one instance keeps in memory. Long threads get an eighth more. */
  readonly warmBytes: number;
}

export interface LimitOptions extends Partial<Sizes> {
  /** How long a process holds a journaled run without a sign of life. */
  readonly lease?: Duration;
  /** How many runs one identity may start in a span of time. */
  readonly rate?: { readonly runs: number; readonly per: Duration };
  /** Requests a minute, by provider or alias. Those beyond it queue. */
  readonly models?: Readonly<Record<string, { readonly rpm: number }>>;
}

/** The limits in force. Times are in milliseconds. */
export interface Limits extends Sizes {
  readonly lease: number;
  readonly rate: { readonly runs: number; readonly per: number } | undefined;
  readonly models: ReadonlyMap<string, { readonly rpm: number }>;
}

const DEFAULT_SIZES: Sizes = {
  bodyBytes: 10 * 1024 * 1024,
  bodyNodes: 500_000,
  depth: 64,
  yamlBytes: 1024 * 1024,
  yamlNodes: 100_000,
  items: 100_000,
  sealed: 100_000,
  runs: 1000,
  warmBytes: 128 * 1024 * 1024,
};

/** Fills in the defaults. A misspelt or senseless limit is refused, since it would silently not hold. */
export function resolveLimits(given: LimitOptions = {}): Limits {
  const {
    lease = 30_000,
    rate,
    models = {},
    ...sizes
  } = withKeys(given, 'limits', [...Object.keys(DEFAULT_SIZES), 'lease', 'rate', 'models']);
  const set = Object.entries(sizes).filter(([, size]) => size !== undefined);
  return {
    ...DEFAULT_SIZES,
    ...Object.fromEntries(set.map(([name, size]) => [name, count(size, `limits.${name}`)])),
    lease: span(lease, 'limits.lease'),
    rate: rate && {
      runs: count(withKeys(rate, 'limits.rate', ['runs', 'per']).runs, 'limits.rate.runs'),
      per: span(rate.per, 'limits.rate.per'),
    },
    models: new Map(
      Object.entries(models).map(([name, model]) => [
        name,
        { rpm: count(withKeys(model, `limits.models.${name}`, ['rpm']).rpm, `limits.models.${name}.rpm`) },
      ]),
    ),
  };
}

function withKeys<T>(value: T, name: string, known: readonly string[]): T {
  if (!isRecord(value))
    throw new InvalidInputError(`\`${name}\` must be an object with ${known.join(', ')}.`);
  refuseUnknownKeys(value, known, `\`${name}\``);
  return value;
}

function count(value: unknown, name: string): number {
  if (typeof value === 'number' && value >= 1) return value;
  throw new InvalidInputError(`\`${name}\` must be a number of at least 1.`);
}

function span(value: unknown, name: string): number {
  const milliseconds = parseDuration(value);
  if (milliseconds !== undefined && milliseconds >= 1 && Number.isFinite(milliseconds))
    return Math.ceil(milliseconds);
  throw new InvalidInputError(`\`${name}\` must be milliseconds, or a duration such as \`30s\`.`);
}
