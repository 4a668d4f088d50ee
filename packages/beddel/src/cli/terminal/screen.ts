const ERASE_LINE = '\r\x1b[2K';
const REDRAW_MS = 80;

/** Text that scrolls, and below it, on a terminal, one status line that is redrawn in place. */
export class Screen {
  readonly live: boolean;
  readonly #stream: NodeJS.WriteStream;
  #status = '';
  #statusShown = false;
  #midLine = false;
  #redraw: NodeJS.Timeout | undefined;

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
    this.live = stream.isTTY === true && process.env.TERM !== 'dumb';
  }

  /** Goes on where the last text ended. */
  write(text: string): void {
    if (text === '') return;
    this.#stream.write(this.#statusShown ? ERASE_LINE + text : text);
    this.#statusShown = false;
    this.#midLine = !text.endsWith('\n');
    this.#schedule();
  }

  line(text: string): void {
    this.write(`${this.#midLine ? '\n' : ''}${text}\n`);
  }

  status(text: string): void {
    this.#status = text;
    this.#schedule();
  }

  /** Leaves the cursor at the start of an empty line. */
  close(): void {
    clearTimeout(this.#redraw);
    this.#status = '';
    if (this.#statusShown) this.#stream.write(ERASE_LINE);
    if (this.#midLine) this.#stream.write('\n');
    this.#statusShown = this.#midLine = false;
  }

  #schedule(): void {
    if (!this.live) return;
    this.#redraw ??= setTimeout(() => {
      this.#redraw = undefined;
      if (this.#midLine) return;
      // A line that wraps could not be erased.
      this.#stream.write(ERASE_LINE + this.#status.slice(0, (this.#stream.columns || 80) - 1));
      this.#statusShown = true;
    }, REDRAW_MS);
  }
}
