import type { RunEvent } from '@beddel/workflow-engine';
import type { Screen } from './screen.ts';
import { MARKS, paint, printable, timeOf } from './style.ts';

type EventOf<Type> = Extract<RunEvent, { type: Type }>;

const BAR_WIDTH = 20;

/** Shows a run's events as they come. A `foreach` is one bar, however many steps its items take. */
export class RunView {
  readonly #screen: Screen;
  /** What the status line says of each running step, outermost first. */
  readonly #running: Map<string, string> = new Map();
  /** The running `foreach` steps, each with the tenths of its work that were last printed. */
  readonly #batches: Map<string, number> = new Map();

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  show(event: RunEvent): void {
    if (event.type === 'reply.text') this.#screen.write(printable(event.delta));
    if (!('path' in event) || event.path === undefined || this.#inBatch(event.path)) return;
    const { path } = event;
    switch (event.type) {
      case 'step.start':
        this.#running.set(path, `… ${path}`);
        break;
      case 'step.progress':
        this.#progress(event);
        break;
      case 'step.retry':
      case 'model.retry':
        this.#line('waiting', path, `attempt ${event.attempt} failed; next in ${timeOf(event.wait)}`);
        break;
      case 'call.end':
        if (isToolCall(event))
          this.#line(event.outcome, `  ${event.moduleId}`, event.error?.code ?? timeOf(event.duration));
        break;
      case 'step.end':
        this.#running.delete(path);
        this.#batches.delete(path);
        this.#line(event.outcome, path, event.code ?? noteOn(event));
        break;
    }
    this.#screen.status(printable([...this.#running.values()].at(-1) ?? ''));
  }

  #inBatch(path: string): boolean {
    return [...this.#batches.keys()].some((batch) => path.startsWith(`${batch}[`));
  }

  /** A terminal gets the bar in its status line, and a log gets it at every tenth. Both keep the full one. */
  #progress({ path, done, failed, total }: EventOf<'step.progress'>): void {
    const share = total === 0 ? 1 : done / total;
    const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const text = `  ${path} ${bar} ${done}/${total}${failed > 0 ? `, ${failed} failed` : ''}`;
    const tenths = Math.floor(share * 10);
    const isNews = tenths > (this.#batches.get(path) ?? 0);
    if (isNews && (done === total || !this.#screen.live)) this.#screen.line(printable(text));
    this.#batches.set(path, tenths);
    this.#running.set(path, text);
  }

  #line(outcome: keyof typeof MARKS, subject: string, note: string): void {
    const [color, mark] = MARKS[outcome];
    this.#screen.line(`${paint(color, mark)} ${printable(subject)} ${paint('dim', printable(note))}`);
  }
}

/** A step's only call has the step's own path, and a model's turns are not worth a line. */
function isToolCall({ path = '', moduleId }: EventOf<'call.end'>): boolean {
  return path.lastIndexOf(':') > path.lastIndexOf('/') && !moduleId.startsWith('model.');
}

function noteOn({ outcome, duration }: EventOf<'step.end'>): string {
  return outcome === 'ok' ? timeOf(duration) : outcome;
}
