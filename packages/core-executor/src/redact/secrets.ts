export const REDACTED_VALUE = '***REDACTED***';

/** A longer secret is recognised by this many characters, which keeps a search linear whatever the secrets are. */
const HEAD = 32;
/** A shorter secret is blanked only as a whole word: `42` should not garble `1427`. */
const SHORT = 4;
/** Each way of quoting writes these differently, and leaves what is between them alone. */
const ESCAPED = /["'`\\\p{Cc}]/u;
/** A shorter piece of a secret would match other text by chance. */
const PIECE = 8;
/** No way of quoting changes these. */
const UNQUOTED = /^[\w.-]*$/;
/** First characters share this many slots. A slot only says which lengths are worth a look-up. */
const GROUPS = 128;
const WORD = /[\p{L}\p{N}]/u;

/** Texts that must not be shown, with those of the enclosing calls. */
export class Secrets {
  readonly #outer: Secrets | undefined;
  readonly #texts: string[] = [];
  /** For each group of first characters, the lengths of its heads: bit n stands for n + 1. */
  readonly #lengths: number[] = new Array(GROUPS).fill(0);
  /** No head is shorter, here or in the enclosing calls. */
  #shortest: number;
  /** Each head, and the length of the longest secret that starts with it. Made once some text could be one. */
  #heads: Map<string, number> | undefined = undefined;

  private constructor(texts: readonly string[], outer: Secrets | undefined) {
    this.#outer = outer;
    this.#shortest = outer ? outer.#shortest : HEAD;
    for (const text of texts) {
      this.#add(text);
      if (UNQUOTED.test(text)) continue;
      // Error messages often quote a value as JSON or as part of a URL.
      this.#add(JSON.stringify(text).slice(1, -1));
      this.#add(encodeURIComponent(text.toWellFormed()));
      for (const piece of text.split(ESCAPED)) {
        if (piece.length < PIECE) continue;
        this.#add(piece);
        this.#add(encodeURIComponent(piece.toWellFormed()));
      }
    }
  }

  /** Undefined when there is nothing to hide. */
  static of(texts: readonly string[] | undefined, outer?: Secrets): Secrets | undefined {
    return texts === undefined || texts.length === 0 ? outer : new Secrets(texts, outer);
  }

  /** Gives `text` itself when it holds no secret. Secrets that overlap are blanked as one. */
  blank(text: string): string {
    let result = '';
    let hiddenUntil = 0;
    for (let at = 0; at + this.#shortest <= text.length; at++) {
      const length = this.lengthAt(text, at);
      if (length === 0) continue;
      if (at >= hiddenUntil) result += text.slice(hiddenUntil, at) + REDACTED_VALUE;
      hiddenUntil = Math.max(hiddenUntil, at + length);
    }
    return hiddenUntil === 0 ? text : result + text.slice(hiddenUntil);
  }

  /** The length of the longest secret that starts at this position, or 0. */
  lengthAt(text: string, at: number): number {
    const outer = this.#outer?.lengthAt(text, at) ?? 0;
    let lengths = this.#lengths[text.charCodeAt(at) % GROUPS] ?? 0;
    while (lengths !== 0) {
      const size = 32 - Math.clz32(lengths);
      lengths ^= 1 << (size - 1);
      if (at + size > text.length) continue;
      this.#heads ??= headsOf(this.#texts);
      const length = this.#heads.get(text.slice(at, at + size));
      if (length !== undefined && (size >= SHORT || isWholeWord(text, at, size)))
        return Math.max(length, outer);
    }
    return outer;
  }

  #add(text: string): void {
    if (text.trim() === '' || text === REDACTED_VALUE) return;
    const group = text.charCodeAt(0) % GROUPS;
    this.#lengths[group] = (this.#lengths[group] ?? 0) | (1 << (Math.min(text.length, HEAD) - 1));
    this.#shortest = Math.min(this.#shortest, text.length);
    this.#texts.push(text);
  }
}

function headsOf(texts: readonly string[]): Map<string, number> {
  const heads = new Map<string, number>();
  for (const text of texts) {
    const head = text.slice(0, HEAD);
    heads.set(head, Math.max(text.length, heads.get(head) ?? 0));
  }
  return heads;
}

function isWholeWord(text: string, at: number, length: number): boolean {
  return !WORD.test(text.charAt(at - 1)) && !WORD.test(text.charAt(at + length));
}
