/** An item or a round. */
export interface ItemPath {
  readonly path: string;
  /** The path of its step. */
  readonly step: string;
  readonly index: number;
}

/** The items and rounds that a path lies in or names, the outermost first. */
export function itemsAround(path: string): ItemPath[] {
  return [...path.matchAll(/\[(\d+)\]/g)].map(({ index: at, 0: written, 1: index }) => ({
    path: path.slice(0, at + written.length),
    step: path.slice(0, at),
    index: Number(index),
  }));
}
