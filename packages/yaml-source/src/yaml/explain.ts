import { EVENT_ID, type Event, SCALAR_STYLE, type YAMLException } from 'js-yaml';
import { findExpressionEnd } from '../expression/delimit.ts';
import { tooDeep, type YamlLimits } from './limits.ts';
import type { Range } from './lines.ts';
import { Refusal } from './refusal.ts';

const NO_BREAK_SPACE = '\u00a0';
/** A line up to a no-break space that stands where YAML needs a space: in the indent, after `-`, or after a key. */
const FALSE_SPACE = /^ *(?:- +)?(?:[\w$.-]+:|-)?(?=\u00a0)/gm;

/** NUL and U+FFFD are what another encoding leaves behind when it is read as UTF-8. */
export function checkEncoding(text: string): void {
  const nul = text.indexOf('\0');
  const at = nul >= 0 ? nul : text.indexOf('\ufffd');
  if (at < 0) return;
  const message = nul >= 0 ? 'the file is UTF-16 or binary, not UTF-8' : 'this character is not valid UTF-8';
  throw new Refusal('yaml-encoding', at, message, 'save the file as UTF-8');
}

/** Refuses what YAML accepts but reads otherwise than it looks: a cut expression, or a false space. */
export function checkPlainScalars(text: string, events: readonly Event[]): void {
  let opening = text.indexOf('${{');
  const spaces = falseSpaces(text);
  if (opening < 0 && spaces.length === 0) return;
  let next = 0;
  for (const event of events) {
    if (event.type !== EVENT_ID.SCALAR || event.style !== SCALAR_STYLE.PLAIN) continue;
    while ((spaces[next] ?? text.length) < event.valueStart) next++;
    const space = spaces[next];
    if (space !== undefined && space < event.valueEnd) throw falseSpace(space);
    if (opening >= 0 && opening < event.valueStart) opening = text.indexOf('${{', event.valueStart);
    if (opening >= 0 && opening < event.valueEnd) checkExpressions(text, opening, event.valueEnd);
  }
}

function checkExpressions(text: string, from: number, valueEnd: number): void {
  const rest = /^[^\r\n]*/.exec(text.slice(valueEnd))?.[0] ?? '';
  const throughLine = text.slice(0, valueEnd + rest.length);
  for (let opening = from; opening >= 0 && opening < valueEnd; ) {
    const closing = findExpressionEnd(throughLine, opening + 3);
    // An expression that its line never closes is for the template's reader to report.
    if (closing < 0) return;
    if (closing >= valueEnd) throw cutExpression({ start: opening, end: closing + 2 }, rest.trim()[0]);
    opening = throughLine.indexOf('${{', closing);
  }
}

/** js-yaml says where it stopped. This says what the author did, for the slips that people make. */
export function explain(error: YAMLException, text: string, limits: YamlLimits): Refusal {
  const { reason } = error;
  const at = Math.min(error.mark?.position ?? 0, text.length);
  const found = text[at];
  const lineStart = text.lastIndexOf('\n', at - 1) + 1;
  const indent = /^[ \t]*/.exec(text.slice(lineStart))?.[0] ?? '';

  if (reason.startsWith('nesting exceeded')) return tooDeep(at, limits);
  if (reason.startsWith('duplicated mapping key')) {
    const key = /^[^:\n]*/.exec(text.slice(at, at + 80))?.[0].replace(/["']$/, '') ?? '';
    const range = { start: at, end: at + key.length };
    return new Refusal('duplicate-key', range, `the key \`${key}\` is given twice`, 'remove or rename one');
  }
  if (indent.includes('\t')) {
    const tab = lineStart + indent.indexOf('\t');
    return new Refusal('yaml-indent', tab, 'this line is indented with a tab', 'indent with spaces');
  }
  // YAML allows this, and js-yaml does not.
  const tab = text.lastIndexOf('\t', at);
  if (reason.startsWith('deficient') && tab >= lineStart) {
    const message = 'a tab cannot stand on a line with `{ }` or `[ ]`';
    return new Refusal('yaml-indent', tab, message, 'replace it with a space');
  }
  const conflict = text.search(/^<{7} /m);
  if (conflict >= 0) {
    return new Refusal(
      'yaml-syntax',
      conflict,
      'a merge conflict begins here',
      'keep one side, and remove the markers',
    );
  }
  // The parser may notice as late as the next line.
  const previousLine = text.lastIndexOf('\n', lineStart - 2);
  const space = falseSpaces(text).find((offset) => offset > previousLine);
  if (space !== undefined && !text.slice(at, space).includes('\n')) return falseSpace(space);
  if (text.startsWith('```', lineStart)) {
    const message = 'this is a Markdown code fence, not YAML';
    return new Refusal('yaml-syntax', lineStart, message, 'remove the ``` lines');
  }

  const opening = text.lastIndexOf('${{', at);
  const closing = opening < 0 ? -1 : findExpressionEnd(text, opening + 3);
  if (closing >= at) return cutExpression({ start: opening, end: closing + 2 }, found);

  return new Refusal('yaml-syntax', at, reason, helpFor(reason, found));
}

function helpFor(reason: string, found: string | undefined): string | undefined {
  if (reason.includes('alias node')) return 'text that begins with `*` needs quotes';
  if (reason.includes('complex keys')) return 'a key must be text; an expression is written `${{ … }}`';
  if (/escape|hexadecimal/.test(reason)) return 'use single quotes, in which a backslash is plain text';
  if (reason.includes('quoted scalar')) return 'a quote before this place is never closed';
  if (reason.includes('scalar tag')) return 'text that begins with `!` needs quotes';
  if (found === '@' || found === '`' || found === '%') return `text that begins with ${found} needs quotes`;
  if (reason.includes('flow collection')) {
    return 'close each `[` and `{`; inside them, text that holds a comma or a bracket needs quotes';
  }
  if (found === ':') return 'text that holds `: ` needs quotes; a key must line up with its neighbours';
  if (reason.includes('indentation')) {
    return 'line this up with its neighbours, and look for a quote or a bracket left open above';
  }
  return undefined;
}

function falseSpaces(text: string): number[] {
  if (!text.includes(NO_BREAK_SPACE)) return [];
  return Array.from(text.matchAll(FALSE_SPACE), (match) => match.index + match[0].length);
}

function falseSpace(at: number): Refusal {
  const message = 'this is a no-break space (U+00A0), which YAML reads as text';
  return new Refusal('yaml-indent', at, message, 'replace it with a plain space');
}

function cutExpression(range: Range, stoppedAt: string | undefined): Refusal {
  const causes: Record<string, string> = {
    '{': 'an expression inside `{ }` or `[ ]` needs quotes',
    ':': 'an expression that holds `: ` needs quotes',
    '#': 'an expression that holds ` #` needs quotes',
  };
  return new Refusal(
    'unquoted-expression',
    range,
    causes[stoppedAt ?? ''] ?? 'YAML ends this value in the middle of its expression',
    "put the whole value in double quotes, with single quotes inside it: \"${{ ok ? 'a' : 'b' }}\"",
  );
}
