/** `JSON.stringify`, which writes a bigint as a text where that one would throw. Undefined is `null`. */
export function toJson(value: unknown, indent?: number): string {
  const json: string | undefined = JSON.stringify(
    value,
    (_key, part: unknown) => (typeof part === 'bigint' ? String(part) : part),
    indent,
  );
  return json ?? 'null';
}
