/** Milliseconds, or text such as `'30s'` or `'1h30m'`. */
export type Duration = number | string;

const UNITS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** Gives milliseconds, or `undefined` for what is not a duration. */
export function parseDuration(value: unknown): number | undefined {
  if (typeof value === 'number') return value >= 0 ? value : undefined;
  if (typeof value !== 'string') return undefined;
  const text = value.trim();
  if (/^\d+(?:\.\d+)?$/.test(text)) return Number(text);

  let total = 0;
  let read = 0;
  for (const [part, amount, unit = ''] of text.matchAll(/(\d+(?:\.\d+)?) *(ms|s|m|h|d) */gy)) {
    total += Number(amount) * (UNITS[unit] ?? 0);
    read += part.length;
  }
  // Rounded to microseconds, since 1.1 * 3,600,000 is not a whole number in binary.
  return read > 0 && read === text.length ? Math.round(total * 1000) / 1000 : undefined;
}
