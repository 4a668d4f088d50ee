const BRAND: symbol = Symbol.for('beddel.Suspension');

/**
 * Thrown by a gate, or through a long-running module, when a run has to wait.
 * A wait is no failure: no hook sees it, and the call's outcome is `waiting`.
 */
export class Suspension {
  constructor() {
    Object.defineProperty(this, BRAND, { value: true });
  }

  static isInstance(value: unknown): value is Suspension {
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}
