import type { Range } from './lines.ts';

/** Why a text cannot be read, by offsets. `parseYaml` turns it into a diagnostic. */
export class Refusal {
  readonly code: string;
  readonly range: Range;
  readonly message: string;
  readonly help: string | undefined;

  constructor(code: string, at: Range | number, message: string, help?: string) {
    this.code = code;
    this.range = typeof at === 'number' ? { start: at, end: at + 1 } : at;
    this.message = message;
    this.help = help;
  }
}
