import { type Context, context, type Span, type SpanOptions, type Tracer, trace } from '@opentelemetry/api';

/** A span that is open. */
export interface Node {
  readonly span: Span;
  readonly parent: Node | undefined;
  readonly path: string | undefined;
  /** What stood at this path before, as a step does when its call opens. */
  readonly hidden: Node | undefined;
  /** Set for an item or a round: how many of its steps are open. */
  busy?: number;
}

/** The last part of a path: a step, an item or a round, an attempt, or the key of a call. */
const LAST_PART: RegExp = /(?:^|[/[#:])[^/[#:]*$/;

/** One run's open spans, found by the paths that its events have. */
export class SpanTree {
  readonly root: Node;
  readonly #tracer: Tracer;
  readonly #context: Context = context.active();
  readonly #open: Set<Node> = new Set();
  readonly #byPath: Map<string, Node> = new Map();
  /** Items with no open step, and since when. */
  readonly #idle: Map<Node, number> = new Map();
  #sweep: NodeJS.Immediate | undefined;

  constructor(tracer: Tracer, name: string, options: SpanOptions) {
    this.#tracer = tracer;
    const span = tracer.startSpan(name, { ...options, ...apartFromEnded(this.#context) }, this.#context);
    this.root = { span, parent: undefined, path: undefined, hidden: undefined };
  }

  /** The innermost span at or above a path. No event announces an item, so it opens with its first step. */
  around(path: string): Node {
    const known = this.#byPath.get(path);
    if (known || path === '') return known ?? this.root;
    const outerPath = path.replace(LAST_PART, '');
    const outer = this.around(outerPath);
    if (path[outerPath.length] !== '[') return outer;
    const attributes = {
      'beddel.path': path,
      'beddel.item.index': Number(path.slice(outerPath.length + 1, -1)),
    };
    return Object.assign(this.open('item', { attributes }, outer, path), { busy: 0 });
  }

  /** The span that holds the step at this path. */
  above(path: string): Node {
    return this.around(path.replace(LAST_PART, ''));
  }

  open(name: string, options: SpanOptions, parent: Node, path: string | undefined): Node {
    const span = this.#tracer.startSpan(name, options, trace.setSpan(this.#context, parent.span));
    const node: Node = {
      span,
      parent,
      path,
      hidden: path === undefined ? undefined : this.#byPath.get(path),
    };
    this.#open.add(node);
    if (path !== undefined) this.#byPath.set(path, node);
    if (parent.busy !== undefined) {
      parent.busy++;
      this.#idle.delete(parent);
    }
    return node;
  }

  close(node: Node, endTime?: number): void {
    const { span, parent, path, hidden } = node;
    span.end(endTime);
    this.#open.delete(node);
    if (path !== undefined && this.#byPath.get(path) === node) {
      if (hidden && this.#open.has(hidden)) this.#byPath.set(path, hidden);
      else this.#byPath.delete(path);
    }
    if (parent?.busy === undefined || --parent.busy > 0) return;
    // An item's next step starts in the same turn of the event loop. If none has by the next, it is over.
    this.#idle.set(parent, performance.now());
    this.#sweep ??= setImmediate(() => this.#closeIdle());
  }

  /** Ends every span, from the inside out. `mark` gets those whose work was cut short. */
  closeAll(mark: (span: Span) => void): void {
    this.#closeIdle();
    for (const { span } of [...this.#open].reverse()) {
      mark(span);
      span.end();
    }
    this.root.span.end();
  }

  #closeIdle(): void {
    clearImmediate(this.#sweep);
    this.#sweep = undefined;
    for (const [item, since] of this.#idle) this.close(item, since);
    this.#idle.clear();
  }
}

/** A timer inherits the context of the request that set it, which has nothing to do with the runs that it resumes. */
function apartFromEnded(active: Context): SpanOptions {
  const span = trace.getSpan(active);
  const hasEnded = span && 'ended' in span && span.ended === true;
  return hasEnded ? { root: true, links: [{ context: span.spanContext() }] } : {};
}
