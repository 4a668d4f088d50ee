/** A stretch of one line. `line` and `column` count from 1, in UTF-16 units as editors do. */
export interface Location {
  file: string;
  line: number;
  column: number;
  length: number;
  /** The whole text of that line. */
  excerpt?: string;
}

export interface Diagnostic extends Location {
  severity: 'error' | 'warning';
  /** Stable, in kebab-case. */
  code: string;
  message: string;
  /** The way forward. */
  help?: string;
}
