/** How many clients have a request open at any time. */
export const STREAMS = 1000;
/** A journaled run goes on after its client is cut, so the limit leaves room above the streams. */
export const MAX_RUNS = 1100;
export const WORDS = 10;
/** Milliseconds between two words of a reply. */
export const PACE = 2000;

/** What the provider does with a request. One that fails `once` is answered at the next try. */
export type Treatment =
  | 'answer'
  | 'answer at length'
  | 'answer for ever'
  | '429 once'
  | '500 once'
  | '429'
  | '500'
  | 'stall at once'
  | 'stall midway'
  | 'drop midway';

/** A request's prompt. It tells the provider what to do, so the client knows what it must get. */
export interface Order {
  readonly id: number;
  readonly treatment: Treatment;
}

/** Every word names its request, so that text which reaches the wrong client shows. */
export function wordOf({ id, treatment }: Order, index: number): string {
  return `${id}.${index} `.repeat(treatment === 'answer at length' ? 2000 : 1);
}
