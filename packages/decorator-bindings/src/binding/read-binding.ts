import { dirname } from 'node:path';
import type { Schema } from '@beddel/core-executor';
import type { Field } from '../file/field.ts';
import { FunctionModule } from '../module/function-module.ts';
import { readAnnotations } from './annotations.ts';
import { readApproval } from './approval.ts';
import { readArgs } from './args.ts';
import { readSchemas } from './schemas.ts';
import type { Targets } from './targets.ts';

export type BoundModule = FunctionModule<Schema, Schema>;

const KEYS = [
  'module_id',
  'target',
  'args',
  'input_schema',
  'output_schema',
  'schema_ref',
  'auto_schema',
  'approval',
  'timeout',
  'annotations',
  'description',
  'documentation',
  'tags',
  'version',
  'metadata',
  'examples',
  'display',
];

const ANY_OBJECT = { type: 'object' } as const;

/** Reads every key, even after a fault, so that all are reported. The module is sound only if none was. */
export async function readBinding(binding: Field, targets: Targets): Promise<BoundModule | undefined> {
  if (binding.mapping(KEYS) === undefined) return undefined;
  const moduleId = binding.required('module_id').text();
  const target = await targets.resolve(binding.required('target'), dirname(binding.document.file));
  const { inputSchema = ANY_OBJECT, outputSchema = ANY_OBJECT } = readSchemas(binding, target);
  const argumentsOf = readArgs(binding.at('args'), inputSchema);
  const options = {
    inputSchema,
    outputSchema,
    approval: readApproval(binding.at('approval'), inputSchema),
    timeout: binding.nullable('timeout')?.duration(),
    annotations: readAnnotations(binding.nullable('annotations')),
    description: binding.nullable('description')?.text(),
    documentation: binding.nullable('documentation')?.text(),
    tags: binding.nullable('tags')?.texts(),
    version: binding.nullable('version')?.text(),
    metadata: binding.nullable('metadata')?.mapping(),
    examples: binding
      .nullable('examples')
      ?.list()
      ?.map((example) => example.value),
    display: binding.nullable('display')?.mapping(),
  };
  if (moduleId === undefined) return undefined;
  return new FunctionModule<Schema, Schema>({
    ...options,
    moduleId,
    execute: (input, ctx) => target?.call(...argumentsOf(input, ctx)),
  });
}
