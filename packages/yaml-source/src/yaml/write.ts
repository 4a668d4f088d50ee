import { COLLECTION_STYLE, dump, type Node, SCALAR_STYLE, visit } from 'js-yaml';

/** Text that `parseYaml` takes for a slip of the hand where it has no quotes. */
const SUSPECT = /\$\{\{|\u00a0/;
const LONGEST_INLINE = 72;

/** Writes JSON data for people to read, with text of several lines as blocks. `parseYaml` gives the same data back. */
export function writeYaml(value: unknown): string {
  const text = dump(value, {
    noRefs: true,
    lineWidth: -1,
    flowBracketPadding: true,
    transform: (documents) => visit(documents, restyle),
  });
  // In a file, that character is the sign of a wrong encoding.
  return text.replaceAll('\ufffd', '\\uFFFD');
}

function restyle(node: Node): undefined {
  if (node.kind === 'scalar') {
    const { value } = node;
    if (value.includes('\ufffd') || (SUSPECT.test(value) && !value.includes('\n')))
      node.style = SCALAR_STYLE.DOUBLE_QUOTED;
  } else if (node.kind === 'mapping' && fitsInline(node.items.flatMap(({ key, value }) => [key, value])))
    node.style = COLLECTION_STYLE.FLOW;
}

/** A few single words or numbers. Sentences keep a line each, so that a change to one stands out. */
function fitsInline(parts: readonly Node[]): boolean {
  let length = 0;
  return parts.every((part) => {
    if (part.kind !== 'scalar' || /\s/.test(part.value)) return false;
    length += part.value.length + 2;
    return length <= LONGEST_INLINE;
  });
}
