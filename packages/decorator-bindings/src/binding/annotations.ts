import type { ModuleAnnotations } from '@beddel/core-executor';
import { nearest } from '@beddel/core-executor/internal';
import { askIfMeant, type Field } from '../file/field.ts';

const FLAGS = ['requires_approval', 'requiresApproval', 'readonly', 'idempotent', 'destructive'];

/** Any key may stand here, but a flag that is misspelt, or given as `yes`, would silently be off. */
export function readAnnotations(field: Field | undefined): ModuleAnnotations | undefined {
  const annotations = field?.mapping();
  if (field === undefined || annotations === undefined) return undefined;
  for (const key of Object.keys(annotations)) {
    const meant = key === 'approval' ? FLAGS[0] : nearest(key, FLAGS);
    if (FLAGS.includes(key)) {
      field.at(key).boolean();
    } else if (meant !== undefined) {
      field
        .at(key)
        .fail('unknown-key', `unknown annotation \`${key}\``, { within: 'key', help: askIfMeant(meant) });
    }
  }
  return annotations as ModuleAnnotations;
}
