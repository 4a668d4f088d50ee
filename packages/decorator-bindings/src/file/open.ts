import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { messageOf } from '@beddel/core-executor/internal';
import { DiagnosticError, documentOf, parseYaml } from '@beddel/yaml-source';
import { Field } from './field.ts';
import type { Problems } from './problems.ts';

export function pathOf(place: string | URL): string {
  return typeof place === 'string' ? place : fileURLToPath(place);
}

/** The top of a YAML file, or undefined once the reason is reported. `namedAt` is the field that names the file. */
export function openYaml(file: string, problems: Problems, namedAt?: Field): Field | undefined {
  try {
    return new Field(parseYaml(readFileSync(/* turbopackIgnore: true */ file, 'utf8'), { file }), problems);
  } catch (error) {
    if (!DiagnosticError.isInstance(error)) return unreadable(file, error, problems, namedAt);
    for (const diagnostic of error.diagnostics) problems.add({ diagnostic });
    return undefined;
  }
}

export function unreadable(path: string, cause: unknown, problems: Problems, namedAt?: Field): undefined {
  const field = namedAt ?? new Field(documentOf(undefined, path), problems);
  return field.fail('unreadable-file', `cannot read ${path}: ${messageOf(cause)}`, { cause });
}
