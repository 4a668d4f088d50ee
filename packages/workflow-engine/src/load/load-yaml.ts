import { ModuleError } from '@beddel/core-executor';
import { DiagnosticError, documentOf, parseYaml, type YamlDocument } from '@beddel/yaml-source';
import { checkHeader } from '../check/agent.ts';
import type { ParsedYaml } from '../contract/agent-file.ts';
import { type LimitOptions, resolveLimits } from '../contract/limits.ts';
import { readAgentFile } from './agent-files.ts';

const documents: WeakMap<ParsedYaml, YamlDocument> = new WeakMap();

/** Reads an agent file and checks its top level. Its steps are checked before they first run, when all names are known. */
export async function loadYaml(path: string, options: { limits?: LimitOptions } = {}): Promise<ParsedYaml> {
  const limits = resolveLimits(options.limits);
  const found = readAgentFile(path, limits.yamlBytes);
  if (!found) throw new ModuleError('AGENT_NOT_FOUND', `There is no agent file at ${path}`, { path });
  const document = parseYaml(found.text, { file: path, limits });
  const { reporter } = checkHeader(document);
  if (reporter.diagnostics.length > 0) throw new DiagnosticError(reporter.diagnostics, 'AGENT_INVALID');

  const yaml = document.value as ParsedYaml;
  for (const key of ['name', 'version'] as const) {
    const typed = reporter.text(['metadata', key]);
    if (typed !== undefined) yaml.metadata[key] = typed;
  }
  documents.set(yaml, document);
  return yaml;
}

/** The document that `loadYaml` made this from, with its positions; or one without, for a value built in code. */
export function documentFor(yaml: ParsedYaml): { document: YamlDocument; fromFile: boolean } {
  const document = documents.get(yaml);
  return { document: document ?? documentOf(yaml, 'inline'), fromFile: document !== undefined };
}
