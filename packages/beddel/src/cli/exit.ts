export const EXIT = { ok: 0, failed: 1, usage: 2, waiting: 3 } as const;

/** The command could not begin: its command line, its config or its folder is wrong. */
export class UsageError extends Error {
  /** The way forward. */
  readonly help: string | undefined;

  constructor(message: string, help?: string, options?: ErrorOptions) {
    super(message, options);
    this.help = help;
  }
}
