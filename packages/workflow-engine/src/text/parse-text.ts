import { findExpressionEnd } from '@beddel/yaml-source';

export const ROOTS: readonly string[] = ['input', 'stepResult', 'identity', 'run', 'item', 'index', 'env'];

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A `$name.and.path`. Only one whose `root` is in `ROOTS` is a reference. */
export interface Mention extends Span {
  readonly root: string;
  readonly path: readonly (string | number)[];
}

export type TextPart =
  | { readonly kind: 'text'; readonly text: string }
  | ({ readonly kind: 'reference' } & Mention)
  /** `source` starts three characters after `start`. It is undefined if the braces never close. */
  | ({ readonly kind: 'expression'; readonly source: string | undefined } & Span);

export interface TextSyntax {
  readonly roots: readonly string[];
  readonly expressions: boolean;
  /** Names that are not roots, but that `$$` escapes all the same. */
  escapes?(name: string): boolean;
  /** Hears of each `$name` that is left as text. */
  onMention?(mention: Mention): void;
}

const WORD = /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy;
const HYPHENATED = /(?:-[\p{L}\p{M}\p{N}_]+)*/uy;
/** A hyphen belongs to a name only between two of its characters, and a full stop only before a name. */
const SEGMENT = /\.([\p{L}\p{M}\p{N}_]+(?:-[\p{L}\p{M}\p{N}_]+)*)|\[(\d+)\]/uy;
/** Variable names and numbers have no fields, so what follows them is text. */
const MAX_SEGMENTS: Readonly<Record<string, number>> = { env: 1, index: 0 };

/** Splits text into its plain parts, references and expressions, in one pass. */
export function parseText(text: string, syntax: TextSyntax): TextPart[] {
  const parts: TextPart[] = [];
  let plain = '';
  let taken = 0;
  for (let at = text.indexOf('$'); at !== -1; at = text.indexOf('$', Math.max(at + 1, taken))) {
    // In `$$$input.price` the first two write a dollar sign, and the third starts a reference.
    if (text.startsWith('$$$', at) && opensValue(text, at + 2, syntax)) {
      plain += text.slice(taken, at + 1);
      taken = at + 2;
      continue;
    }
    const escaped = text[at + 1] === '$';
    const start = escaped ? at + 1 : at;
    const opensExpression = syntax.expressions && text.startsWith('{{', start + 1);
    const mention = opensExpression ? undefined : mentionAt(text, start, syntax.roots);
    const special = opensExpression || (mention !== undefined && syntax.roots.includes(mention.root));
    if (escaped) {
      if (special || (mention && syntax.escapes?.(mention.root))) {
        plain += text.slice(taken, start);
        taken = start + 1;
      }
    } else if (special) {
      plain += text.slice(taken, at);
      if (plain) parts.push({ kind: 'text', text: plain });
      const part = mention ? { kind: 'reference' as const, ...mention } : expressionAt(text, at);
      parts.push(part);
      plain = '';
      taken = part.end;
    } else if (mention) {
      syntax.onMention?.(mention);
    }
  }
  plain += text.slice(taken);
  if (plain) parts.push({ kind: 'text', text: plain });
  return parts;
}

function opensValue(text: string, at: number, { roots, expressions }: TextSyntax): boolean {
  return (
    (expressions && text.startsWith('{{', at + 1)) || roots.includes(matchAt(WORD, text, at + 1)?.[0] ?? '')
  );
}

function expressionAt(text: string, start: number): Extract<TextPart, { kind: 'expression' }> {
  const close = findExpressionEnd(text, start + 3);
  return close === -1
    ? { kind: 'expression', source: undefined, start, end: text.length }
    : { kind: 'expression', source: text.slice(start + 3, close), start, end: close + 2 };
}

function mentionAt(text: string, start: number, roots: readonly string[]): Mention | undefined {
  let root = matchAt(WORD, text, start + 1)?.[0];
  if (root === undefined) return undefined;
  const isRoot = roots.includes(root);
  if (!isRoot) root += matchAt(HYPHENATED, text, start + 1 + root.length)?.[0] ?? '';
  const most = (isRoot ? MAX_SEGMENTS[root] : undefined) ?? Number.POSITIVE_INFINITY;
  const path: (string | number)[] = [];
  let end = start + 1 + root.length;
  while (path.length < most) {
    const segment = matchAt(SEGMENT, text, end);
    if (!segment) break;
    path.push(segment[1] ?? Number(segment[2]));
    end += segment[0].length;
  }
  return { root, path, start, end };
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

const FULL_SYNTAX: TextSyntax = { roots: ROOTS, expressions: true };

/** Whether the text holds a reference or an expression. */
export function isTemplate(text: string): boolean {
  return text.includes('$') && parseText(text, FULL_SYNTAX).some((part) => part.kind !== 'text');
}
