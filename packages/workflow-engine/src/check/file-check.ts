import type { Frame } from '../contract/frame.ts';
import type { Shape } from '../shapes/shape.ts';
import type { Catalog } from './catalog.ts';
import type { Outline, OutlineStep } from './outline.ts';
import type { Reporter } from './reporter.ts';
import type { Scope } from './scope.ts';

/** What all the checks of one file share. */
export interface FileCheck {
  readonly agentId: string;
  readonly catalog: Catalog;
  readonly reporter: Reporter;
  readonly outline: Outline;
  readonly input: Shape;
  /** No text is a template: the "file" is a config that code has already resolved. */
  readonly verbatim: boolean;
  /** This pass only learns the shapes of a loop's results, and what it finds is thrown away. */
  readonly rehearsal: boolean;
  readonly preflights: ((frame: Frame) => unknown)[];
  /** The environment variables that the file reads. */
  readonly env: Set<string>;
}

/** A place in a file at which values are checked. */
export interface Position {
  readonly file: FileCheck;
  readonly scope: Scope;
  /** Absent in `return`. */
  readonly step: OutlineStep | undefined;
  /** Whether every run that does not fail earlier gets here, and fails if this does. */
  readonly sure: boolean;
}
