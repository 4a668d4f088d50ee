export const REDACTED_VALUE = '***REDACTED***';

/** A longer secret is recognised by this many characters, which keeps a search linear whatever the secrets are. */
const HEAD = 32;
/** A shorter secret is blanked only as a whole word: `42` should not garble `1427`. */
const SHORT = 4;
/** Each way of quoting writes these differently, and leaves what is between them alone. */
const ESCAPED = /["'`\\\p{Cc}]/u;
/** A shorter piece of a secret would match other text by chance. */
const PIECE = 8;
const WORD = /[\p{L}\p{N}]/u;

/** Texts that must not be shown, with those of the enclosing calls. */
export class Secrets {
  readonly #outer: Secrets | undefined;
  /** Each head, and the length of the longest secret that starts with it. */
  readonly #heads = new Map<string, number>();
  /** For each first character, the lengths of its heads: bit n stands for n + 1. */
  readonly #lengths = new Map<number, number>();

  private constructor(texts: readonly string[], outer: Secrets | undefined) {
    this.#outer = outer;
    for (const text of texts) {
      this.#add(text);
      if (/^[\w.-]*$/.test(text)) continue;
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
    for (let at = 0; at < text.length; at++) {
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
    let lengths = this.#lengths.get(text.charCodeAt(at)) ?? 0;
    while (lengths !== 0) {
      const size = 32 - Math.clz32(lengths);
      lengths ^= 1 << (size - 1);
      const length = at + size <= text.length ? this.#heads.get(text.slice(at, at + size)) : undefined;
      if (length !== undefined && (size >= SHORT || isWholeWord(text, at, size)))
        return Math.max(length, outer);
    }
    return outer;
  }

  #add(text: string): void {
    if (text.trim() === '' || text === REDACTED_VALUE) return;
    const head = text.slice(0, HEAD);
    const first = head.charCodeAt(0);
    this.#heads.set(head, Math.max(text.length, this.#heads.get(head) ?? 0));
    this.#lengths.set(first, (this.#lengths.get(first) ?? 0) | (1 << (head.length - 1)));
  }
}

function isWholeWord(text: string, at: number, length: number): boolean {
  return !WORD.test(text.charAt(at - 1)) && !WORD.test(text.charAt(at + length));
}
