import { ModuleError } from '@beddel/core-executor';

/** Offsets in an expression's source, the end excluded. */
export interface Span {
  start: number;
  end: number;
}

/** An expression that cannot be compiled or evaluated. The message never quotes a value that was read. */
export class ExpressionError extends ModuleError {
  static override readonly errorName: string = 'ExpressionError';

  readonly start: number;
  readonly end: number;
  readonly help: string | undefined;

  constructor(message: string, at: Span, help?: string) {
    super('EXPRESSION_ERROR', message);
    this.start = at.start;
    this.end = at.end;
    this.help = help;
  }
}
