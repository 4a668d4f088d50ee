/**
 * Joins a head and some JSON texts into one JSON text, from which each of those can be taken without reading
 * the others. The head has the first line to itself, and says how long they are.
 */
export function bundle(head: object, parts: readonly string[]): string {
  const sizes = parts.map(({ length }) => length);
  return `[${[`${JSON.stringify({ ...head, sizes })}\n`, ...parts].join(',')}]`;
}

export function unbundle<Head>(text: string): { head: Head; parts: string[] } {
  let end = text.indexOf('\n') + 1;
  const head: Head & { sizes: number[] } = JSON.parse(text.slice(1, end));
  const parts = head.sizes.map((size) => {
    end += 1 + size;
    return text.slice(end - size, end);
  });
  return { head, parts };
}
