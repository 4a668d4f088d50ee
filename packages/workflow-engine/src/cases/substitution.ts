/** A shorter text turns up within others by chance, so it is replaced only where it is a whole value. */
const MIN_EMBEDDED = 8;

/** Replaces many texts in one pass over each string. What stands in for one is chosen when it is first met. */
export class Substitution {
  readonly #standIns: Map<string, () => string> = new Map();
  /** The lengths of the texts that begin with each head. */
  readonly #lengths: Map<string, Set<number>> = new Map();

  add(text: string, standIn: () => string): void {
    if (this.#standIns.has(text)) return;
    this.#standIns.set(text, standIn);
    if (text.length < MIN_EMBEDDED) return;
    const head = text.slice(0, MIN_EMBEDDED);
    this.#lengths.set(head, (this.#lengths.get(head) ?? new Set<number>()).add(text.length));
  }

  apply(text: string): string {
    const whole = this.#standIns.get(text);
    if (whole) return whole();
    let result = '';
    let copied = 0;
    for (let at = 0; at + MIN_EMBEDDED <= text.length && this.#lengths.size > 0; at++) {
      const found = this.#longestAt(text, at);
      if (!found) continue;
      result += text.slice(copied, at) + this.#standIns.get(found)?.();
      copied = at + found.length;
      at = copied - 1;
    }
    return result + text.slice(copied);
  }

  #longestAt(text: string, at: number): string {
    let longest = '';
    for (const length of this.#lengths.get(text.slice(at, at + MIN_EMBEDDED)) ?? []) {
      const candidate = text.slice(at, at + length);
      if (length > longest.length && this.#standIns.has(candidate)) longest = candidate;
    }
    return longest;
  }
}
