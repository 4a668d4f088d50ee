import { ModuleError } from '@beddel/core-executor';
import { isRecord } from '@beddel/core-executor/internal';
import { readPath } from '@beddel/yaml-source';
import type { ExecutionContext } from '../contract/extensions.ts';
import type { Frame } from '../contract/frame.ts';
import { asText } from '../text/as-text.ts';
import { parseText, type TextSyntax } from '../text/parse-text.ts';

/** The same key in every copy of this package. It is enumerable, so it survives `{ ...context }`. */
const ORIGIN: unique symbol = Symbol.for('beddel.execution-context');

/** The step that a context was made for. */
export interface Origin {
  readonly frame: Frame;
  readonly config: unknown;
}

export function withOrigin(context: ExecutionContext, origin: Origin): ExecutionContext {
  return Object.assign(context, { [ORIGIN]: origin });
}

export function originOf(context: ExecutionContext): Origin | undefined {
  return (context as { [ORIGIN]?: Origin })[ORIGIN];
}

const SYNTAX: TextSyntax = { roots: ['input', 'stepResult'], expressions: false };

/**
 * Resolves `$input` and `$stepResult` in a template of the app's own. Text that stands in the current
 * step's config is resolved already and may be a user's, so it is left as it is.
 */
export function resolveVariables(template: unknown, context: ExecutionContext): unknown {
  const resolved = new Set<unknown>();
  collect(originOf(context)?.config, resolved);

  const resolve = (value: unknown): unknown => {
    if (resolved.has(value)) return value;
    if (typeof value === 'string') return value.includes('$') ? resolveText(value, context) : value;
    if (Array.isArray(value)) return value.map(resolve);
    if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolve(item)]));
  };
  return resolve(template);
}

function collect(value: unknown, found: Set<unknown>): void {
  if (typeof value === 'string') {
    if (value.includes('$')) found.add(value);
  } else if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value) && !found.has(value)) {
    found.add(value);
    for (const item of Object.values(value)) collect(item, found);
  }
}

function resolveText(text: string, context: ExecutionContext): unknown {
  const values = parseText(text, SYNTAX).map((part) => {
    if (part.kind !== 'reference') return part.kind === 'text' ? part.text : '';
    const [name, ...rest] = part.path;
    const value =
      part.root === 'input'
        ? readPath(context.input, part.path)
        : readPath(context.variables.get(String(name)), rest);
    if (value === undefined)
      throw new ModuleError('MISSING_VALUE', `\`${text.slice(part.start, part.end)}\` has no value`);
    return value;
  });
  return values.length === 1 ? values[0] : values.map(asText).join('');
}
