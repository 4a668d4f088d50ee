import { Context, Executor, InvalidInputError } from '@beddel/core-executor';
import { nearest } from '@beddel/core-executor/internal';
import type { ToolImplementation } from '@beddel/workflow-engine';
import { toolModule } from '@beddel/workflow-engine/internal';
import type { Tool, ToolSet } from 'ai';
import { builtinTools } from './builtin-tools.ts';
import { offerOf, type ToolDefinition } from './offer.ts';

/**
 * A step's `tools` list as AI SDK tools, for code that calls `streamText` or `generateText` itself.
 * Arguments are validated and deadlines hold, but outside a run there is no ACL and no identity.
 */
export function mapTools(
  definitions: readonly ToolDefinition[],
  tools: Readonly<Record<string, ToolImplementation>> = builtinTools,
): ToolSet {
  const executor = new Executor();
  const mapped = new Map<string, Tool>();

  for (const definition of definitions) {
    const {
      name,
      description,
      with: pinned = {},
    } = typeof definition === 'string' ? { name: definition } : definition;
    const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
    if (!tool) {
      const likely = nearest(name, Object.keys(tools));
      throw new InvalidInputError(
        `No tool is named \`${name}\`.${likely ? ` Did you mean \`${likely}\`?` : ''}`,
      );
    }
    const offer = offerOf(name, description ?? tool.description, tool.parameters, Object.keys(pinned));
    if (mapped.has(offer.name))
      throw new InvalidInputError(`Two tools would both be called \`${offer.name}\`.`);

    const module = toolModule(name, tool);
    mapped.set(offer.name, {
      description: offer.description,
      inputSchema: describedBy(offer.inputSchema),
      execute: (input: object, options) =>
        executor.call(module, { ...input, ...pinned }, Context.create({ signal: options?.abortSignal })),
    });
  }
  return Object.fromEntries(mapped);
}

/** A Standard Schema that only describes, since the executor validates once the pinned fields are in. */
function describedBy(schema: Record<string, unknown>): Tool['inputSchema'] {
  // The SDK edits the schema that it is given.
  const copy = (): Record<string, unknown> => structuredClone(schema);
  return {
    '~standard': {
      version: 1,
      vendor: 'beddel',
      validate: (value: unknown) => ({ value }),
      jsonSchema: { input: copy, output: copy },
    },
  };
}
