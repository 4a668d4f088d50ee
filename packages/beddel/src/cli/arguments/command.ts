interface Flag {
  readonly summary: string;
  /** What the help calls its value. Without it, the flag takes none. */
  readonly value?: string;
  readonly short?: string;
  readonly repeats?: boolean;
}

export type Flags = Readonly<Record<string, Flag>>;

export interface Command {
  /** One word, or a group and a word. */
  readonly name: string;
  /** As the help shows them: `<required>`, `[optional]` or, last, `[several...]`. */
  readonly operands: readonly string[];
  readonly summary: string;
  readonly flags: Flags;
  /** Imports the function that does the work and gives the exit code. */
  load(): Promise<(args: Arguments) => Promise<number>>;
}

/** A command line that fits its command. */
export interface Arguments {
  readonly operands: readonly string[];
  has(flag: string): boolean;
  value(flag: string): string | undefined;
  values(flag: string): readonly string[];
}

/** What every command takes. */
export const COMMON_FLAGS: Flags = {
  config: {
    value: 'file',
    short: 'c',
    summary: "The app's options (default: beddel.config.ts, if it exists)",
  },
  help: { short: 'h', summary: 'Show this help' },
  version: { short: 'v', summary: 'Show the version' },
};
