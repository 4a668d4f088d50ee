import { constructFromEvents, EVENT_ID, type Event, parseEvents, YAMLException } from 'js-yaml';
import { DiagnosticError } from '../diagnostics/diagnostic-error.ts';
import { ParsedDocument, type YamlDocument } from './document.ts';
import { checkEncoding, checkPlainScalars, explain } from './explain.ts';
import { checkExtent, checkSize, limitsOf, type YamlLimits } from './limits.ts';
import { locatorOf } from './lines.ts';
import { SCHEMA } from './outline.ts';
import { Refusal } from './refusal.ts';

/**
 * Reads one document with YAML's core schema and merge keys, or throws a `DiagnosticError`.
 * The value is finite, within the limits, and holds `__proto__` only as an own key.
 */
export function parseYaml(
  text: string,
  options: { file: string; limits?: Partial<YamlLimits> },
): YamlDocument {
  const source = text.startsWith('\ufeff') ? text.slice(1) : text;
  const limits = limitsOf(options.limits);
  // js-yaml counts the innermost scalar, and a key that it tries out, as levels too.
  const eventsOf = (): Event[] => onlyDocument(parseEvents(source, { maxDepth: limits.depth + 2 }));
  try {
    checkSize(source, limits);
    checkEncoding(source);
    const events = eventsOf();
    checkExtent(source, events, limits);
    checkPlainScalars(source, events);
    const [value] = constructFromEvents(events, { source, schema: SCHEMA, maxTotalMergeKeys: -1 });
    return new ParsedDocument(options.file, source, value, eventsOf);
  } catch (error) {
    const refusal = error instanceof YAMLException ? explain(error, source, limits) : error;
    if (!(refusal instanceof Refusal)) throw error;
    const { code, message, help, range } = refusal;
    const location = locatorOf(source.slice(0, limits.yamlBytes), options.file)(range);
    throw new DiagnosticError([{ severity: 'error', code, message, ...location, ...(help && { help }) }]);
  }
}

/** The events of the one document that holds something. A stray `---` starts an empty one, which is dropped. */
function onlyDocument(events: Event[]): Event[] {
  let kept: Event[] | undefined;
  for (let start = 0, end = 1; start < events.length; start = end++) {
    while (end < events.length && events[end]?.type !== EVENT_ID.DOCUMENT) end++;
    const at = offsetOf(events[start + 1]);
    if (at < 0) continue;
    if (kept !== undefined) {
      const help = 'remove the `---` above, or give each document a file of its own';
      throw new Refusal('several-documents', at, 'a second YAML document begins here', help);
    }
    kept = events.slice(start, end);
  }
  if (kept !== undefined) return kept;
  throw new Refusal('empty-file', 0, 'the file is empty, or holds only comments', 'fill it in, or delete it');
}

function offsetOf(event: Event | undefined): number {
  if (event === undefined || event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) return -1;
  if (event.type === EVENT_ID.ALIAS) return event.anchorStart;
  return event.type === EVENT_ID.SCALAR ? event.valueStart : event.start;
}
