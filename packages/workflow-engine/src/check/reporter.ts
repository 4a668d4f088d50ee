import { type CompiledSchema, compileSchema, type JsonSchema, ModuleError } from '@beddel/core-executor';
import { LONGEST_TIMER, parseDuration } from '@beddel/core-executor/internal';
import { type Diagnostic, type Location, type Path, readPath, type YamlDocument } from '@beddel/yaml-source';
import type { Span } from '../text/parse-text.ts';

/** A place in a file: a value, its key, or a stretch of its text. */
export interface Place {
  readonly path: Path;
  readonly within?: 'key' | Span | undefined;
}

const MAX_SUGGESTIONS = 100;

/** Collects what is wrong with one file, and reads the literals that can be wrong. */
export class Reporter {
  readonly document: YamlDocument;
  readonly diagnostics: Diagnostic[] = [];

  constructor(document: YamlDocument) {
    this.document = document;
  }

  /** Whether there is so much wrong that looking through every name for each error would take quadratic time. */
  get crowded(): boolean {
    return this.diagnostics.length > MAX_SUGGESTIONS;
  }

  locate(place: Place): Location {
    return this.document.locate(place.path, place.within);
  }

  error(place: Place, code: string, message: string, help?: string): void {
    this.diagnostics.push({
      ...this.locate(place),
      severity: 'error',
      code,
      message,
      ...(help ? { help } : {}),
    });
  }

  warn(place: Place, code: string, message: string, help: string): void {
    this.diagnostics.push({ ...this.locate(place), severity: 'warning', code, message, help });
  }

  /** A name or a version as it was typed, also if YAML took it for a number. */
  text(path: Path): string | undefined {
    const value = readPath(this.document.value, path);
    if (typeof value === 'number') return this.document.sourceOf(path) ?? String(value);
    return typeof value === 'string' ? value : undefined;
  }

  duration(written: unknown, path: Path): number | undefined {
    if (written === undefined) return undefined;
    const milliseconds = parseDuration(written);
    if (milliseconds === undefined) {
      const help = 'write milliseconds, or a number and a unit: `500ms`, `30s`, `5m`, `24h`, `7d`';
      this.error({ path }, 'invalid-duration', `\`${String(written)}\` is not a duration`, help);
    }
    return milliseconds;
  }

  timeout(written: unknown, path: Path): number | undefined {
    const milliseconds = this.duration(written, path);
    if (milliseconds === undefined || (milliseconds > 0 && milliseconds <= LONGEST_TIMER))
      return milliseconds;
    this.error({ path }, 'invalid-duration', 'a timeout must be above 0 and at most 24 days');
    return undefined;
  }

  schema(written: unknown, path: Path): CompiledSchema | undefined {
    if (written === undefined) return undefined;
    try {
      return compileSchema(written as JsonSchema);
    } catch (error) {
      if (!ModuleError.isInstance(error)) throw error;
      const {
        path: inner = [],
        problem = error.message,
        help,
      } = error as { path?: Path; problem?: string; help?: string };
      this.error({ path: [...path, ...inner] }, 'invalid-schema', problem, help);
      return undefined;
    }
  }
}
