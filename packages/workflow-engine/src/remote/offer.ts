import { type Context, compileSchema, type JsonSchema } from '@beddel/core-executor';
import type { Offer } from '../contract/remote.ts';
import type { Program } from '../load/library.ts';
import { objectShape, type Shape, STRING, unionShape } from '../shapes/shape.ts';
import { schemaOf } from '../shapes/to-schema.ts';

const STREAMED: Shape = objectShape({ text: STRING });
/** What a schema says of a value no longer holds once that is redacted, or has become JSON. */
const CHANGES_ON_THE_WAY: RegExp =
  /"x-sensitive"|"_secret_|"type":"(?:Date|Uint8Array|bigint|undefined|void)"/;

export function offerOf(program: Program, caller: Context): Offer {
  const { agent, executor, journaled } = program;
  const { id, module } = agent.standsFor ?? agent.callee;
  return {
    id,
    title: agent.header.written.metadata?.name?.toString(),
    description: module.description ?? undefined,
    inputSchema: module.inputSchema && compileSchema(module.inputSchema).json,
    outputSchema: outputSchemaOf(program),
    annotations: module.annotations ?? undefined,
    waits: journaled,
    allowed: executor.allows(id, caller),
  };
}

function outputSchemaOf(program: Program): JsonSchema | undefined {
  const own = program.agent.standsFor?.module.outputSchema;
  const written = own && compileSchema(own).parsedJson;
  if (written && !CHANGES_ON_THE_WAY.test(JSON.stringify(written))) return written;
  const shape = program.agent.standsFor?.result ?? resultOf(program);
  return shape.kind === 'unknown' ? undefined : schemaOf(shape);
}

function resultOf({ agent, agents }: Program): Shape {
  const mayStream = agents.some(({ calls }) =>
    calls.some(({ callee }) => /^(?:model|primitive)\./.test(callee.id)),
  );
  const hidesResult = mayStream && agent.header.written.return === undefined;
  return hidesResult || agent.checked?.responds
    ? unionShape([agent.callee.result, STREAMED])
    : agent.callee.result;
}
