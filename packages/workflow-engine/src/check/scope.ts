import type { Shape } from '../shapes/shape.ts';
import { contains, type OutlineStep } from './outline.ts';

/** A step's result, as the steps after it see it. */
export interface Binding {
  readonly step: OutlineStep;
  readonly shape: Shape;
  /** Whether the step has certainly run by then. */
  readonly sure: boolean;
}

export interface ScopeSettings {
  /** The shape of `$item`. */
  readonly item?: Shape;
  /** What the round before left behind. */
  readonly lastRound?: Scope;
  /** The step that this scope is for, if it runs beside its siblings. */
  readonly beside?: OutlineStep;
}

const NONE: readonly Binding[] = [];

/** The results that are visible at one place in a file. */
export class Scope {
  readonly item: Shape | undefined;
  /** What was added here, in order. */
  readonly bindings: Binding[] = [];
  #byName: Map<string, Binding[]> | undefined;
  readonly #parent: Scope | undefined;
  readonly #settings: ScopeSettings;

  constructor(parent?: Scope, settings: ScopeSettings = {}) {
    this.#parent = parent;
    this.#settings = settings;
    this.item = settings.item ?? parent?.item;
  }

  add(binding: Binding): void {
    this.bindings.push(binding);
    this.#byName ??= new Map();
    for (const name of binding.step.names) {
      const earlier = this.#byName.get(name);
      if (earlier) earlier.push(binding);
      else this.#byName.set(name, [binding]);
    }
  }

  /** Makes an inner scope's results visible here. They stay sure only if that scope is sure to run. */
  adopt(inner: Scope, sure: boolean): void {
    for (const binding of inner.bindings) this.add(sure ? binding : { ...binding, sure: false });
  }

  /** The results that a name can mean, newest first. It means the first of them whose step ran. */
  find(name: string): Binding[] {
    const found: Binding[] = [];
    const branches: OutlineStep[] = [];
    for (let scope: Scope | undefined = this; scope; scope = scope.#parent) {
      const own = scope.#byName?.get(name) ?? NONE;
      for (let index = own.length - 1; index >= 0; index--) {
        const binding = own[index] as Binding;
        found.push(binding);
        if (binding.sure) return found;
      }
      const { beside, lastRound } = scope.#settings;
      if (beside) branches.push(beside);
      for (const binding of (lastRound ? lastRound.#byName?.get(name) : undefined)?.toReversed() ?? NONE) {
        // A sibling branch may overwrite its last round's result at any moment.
        if (!branches.some((branch) => isSibling(branch, binding.step)))
          found.push({ ...binding, sure: false });
      }
    }
    return found;
  }
}

function isSibling(branch: OutlineStep, step: OutlineStep): boolean {
  const { parent } = branch;
  return parent !== undefined && step !== parent && contains(parent, step) && !contains(branch, step);
}
