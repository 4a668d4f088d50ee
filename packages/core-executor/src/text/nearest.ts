import { distance } from 'fastest-levenshtein';

/** The candidate that `name` most likely misspells, if any is close. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = fold(name);
  let best: string | undefined;
  let fewest = Math.min(3, Math.max(1, Math.floor(wanted.length / 3))) + 1;
  for (const candidate of candidates) {
    const folded = fold(candidate);
    if (Math.abs(folded.length - wanted.length) >= fewest) continue;
    const edits = isSwap(wanted, folded) ? 1 : distance(wanted, folded);
    if (edits < fewest && edits < Math.max(wanted.length, folded.length)) {
      best = candidate;
      fewest = edits;
    }
  }
  return best;
}

/** Help for an unknown name, if a known one is close. */
export function didYouMean(name: string, known: Iterable<string>): string | undefined {
  const match = nearest(name, known);
  return match === undefined ? undefined : `did you mean \`${match}\`?`;
}

/** Help for an unknown name: the nearest known one, or else all of them. */
export function suggest(name: string, known: readonly string[]): string {
  return didYouMean(name, known) ?? `use one of ${known.map((item) => `\`${item}\``).join(', ')}`;
}

function fold(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, '');
}

/** Two neighbouring letters in the wrong order are one slip, though two edits. */
function isSwap(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (
    at + 1 < a.length && a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2)
  );
}
