import { isAbsolute, relative, sep } from 'node:path';
import { type Diagnostic, renderDiagnostic } from '@beddel/yaml-source';
import { hasColor } from './style.ts';

export type Format = (diagnostics: readonly Diagnostic[], stream: NodeJS.WriteStream) => string;

export const asText: Format = (diagnostics, stream) =>
  diagnostics
    .map((each) => renderDiagnostic({ ...each, file: shortPath(each.file) }, { color: hasColor(stream) }))
    .map((text) => `${text}\n\n`)
    .join('');

const asJson: Format = (diagnostics) => {
  const entries = diagnostics.map(({ file, line, column, severity, code, message, help }) => ({
    file: shortPath(file),
    line,
    column,
    severity,
    code,
    message,
    help,
  }));
  return `${JSON.stringify(entries, null, 2)}\n`;
};

/** Workflow commands. GitHub finds a file from the repository's root, wherever the step runs. */
const asGithub: Format = (diagnostics) =>
  diagnostics
    .map(({ file, line, column, length, severity, code, message, help }) => {
      const properties = Object.entries({
        file: shortPath(file, process.env.GITHUB_WORKSPACE),
        line,
        col: column,
        endColumn: column + Math.max(length - 1, 0),
        title: code,
      }).map(([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`);
      const text = help === undefined ? message : `${message}\nhelp: ${help}`;
      return `::${severity} ${properties.join(',')}::${text.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
    })
    .join('');

export const FORMATS: ReadonlyMap<string, Format> = new Map([
  ['text', asText],
  ['json', asJson],
  ['github', asGithub],
]);

/** The way from `folder` to a file inside it, with `/` on every system. Any other file keeps its path. */
function shortPath(file: string, folder: string = '.'): string {
  const way = relative(folder, file).split(sep).join('/');
  return way.startsWith('../') || isAbsolute(way) ? file : way;
}
