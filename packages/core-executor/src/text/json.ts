/** `JSON.stringify`, which writes a bigint as a text where that one would throw. Undefined is `null`. */
export function toJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, undefined, indent) ?? 'null';
  } catch {
    // A replacer nearly doubles the cost, so only a value that needs one gets it.
    return JSON.stringify(
      value,
      (_key, part: unknown) => (typeof part === 'bigint' ? String(part) : part),
      indent,
    );
  }
}
