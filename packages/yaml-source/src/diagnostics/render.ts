import type { Diagnostic } from './diagnostic.ts';

const EXCERPT_WIDTH = 120;
const LEAD = 40;
const STYLES = { error: '1;31', warning: '1;33', frame: '1;34', strong: '1' } as const;

/** Draws a diagnostic for a terminal or a log: the message, the place, the marked line and the help. */
export function renderDiagnostic(diagnostic: Diagnostic, options: { color?: boolean } = {}): string {
  const { severity, code, message, file, line, column, excerpt, help } = diagnostic;
  const paint = (style: keyof typeof STYLES, text: string): string =>
    options.color ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  const gutter = ' '.repeat(String(line).length);

  const rows = [
    `${paint(severity, `${severity}[${code}]`)}${paint('strong', `: ${printable(message)}`)}`,
    `${gutter}${paint('frame', '-->')} ${printable(file)}:${line}:${column}`,
  ];
  if (excerpt !== undefined) {
    const { before, marked, after } = cut(excerpt, column - 1, diagnostic.length);
    const carets = paint(severity, '^'.repeat(Math.max(1, widthOf(marked))));
    rows.push(
      paint('frame', `${gutter} |`),
      `${paint('frame', `${line} |`)} ${printable(before + marked + after)}`.trimEnd(),
      `${paint('frame', `${gutter} |`)} ${' '.repeat(widthOf(before))}${carets}`,
    );
  }
  if (help !== undefined) rows.push(`${gutter} ${paint('frame', '=')} help: ${printable(help)}`);
  return rows.join('\n');
}

/** The line in three parts; a long one keeps only what lies around the mark. */
function cut(line: string, start: number, length: number): { before: string; marked: string; after: string } {
  const from = line.length > EXCERPT_WIDTH ? Math.max(0, start - LEAD) : 0;
  const to = from + EXCERPT_WIDTH;
  const end = Math.min(start + length, to);
  return {
    before: (from > 0 ? '…' : '') + line.slice(from, start),
    marked: line.slice(start, end),
    after: line.slice(end, to) + (to < line.length ? '…' : ''),
  };
}

/** A file's text must not steer the terminal or forge a log line. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').toWellFormed();
}

/** Terminal cells: two for CJK and emoji, none for a combining mark. */
function widthOf(text: string): number {
  const wide = /[\p{Emoji_Presentation}\u3000-\u9fff\uac00-\ud7a3\uff01-\uff60]/gu;
  return [...text.replace(/\p{Mn}/gu, '').replace(wide, '  ')].length;
}
