import { type Context, ModuleError } from '@beddel/core-executor';
import { isResponse } from '@beddel/core-executor/internal';
import type { Site } from '../check/site.ts';
import type { StepConfig } from '../contract/agent-file.ts';
import type { ExecutionContext, PrimitiveHandler } from '../contract/extensions.ts';
import type { Callee, Frame } from '../contract/frame.ts';
import type { StepType } from '../contract/step-type.ts';
import type { StepFrame } from '../run/step-frame.ts';
import { UNKNOWN } from '../shapes/shape.ts';
import type { CheckedCall } from './call.ts';
import { withOrigin } from './execution-context.ts';

interface Checked extends CheckedCall {
  readonly id: string;
}

/** Makes a step type of a handler, which runs as the module `primitive.<type>`. */
export function primitiveStep(type: string, handler: PrimitiveHandler): StepType<StepConfig, Checked> {
  return {
    type,
    configSchema: { type: 'object', description: 'A custom primitive.' },
    editsNothing: true,

    check(site) {
      const { file, step } = (site as Site).position;
      const variablesOf = ({ run, values: { slots } }: Frame): Map<string, unknown> =>
        new Map(
          file.outline.steps
            .filter(({ slot }) => slots[slot] !== undefined)
            .flatMap((each) => each.names.map((name) => [name, run.lend(slots[each.slot])] as const)),
        );

      const execute = async (config: StepConfig, context: Context, frame: Frame): Promise<unknown> => {
        let variables: Map<string, unknown> | undefined;
        const seen: ExecutionContext = {
          input: frame.run.lend(frame.input),
          identity: context.identity,
          get signal(): AbortSignal {
            return context.signal;
          },
          get variables(): Map<string, unknown> {
            variables ??= variablesOf(frame);
            return variables;
          },
        };
        return (
          (await handler(
            config,
            withOrigin(seen, { frame: (frame as StepFrame).enterModule(context), config }),
          )) ?? {}
        );
      };
      return {
        result: UNKNOWN,
        responds: step === file.outline.listAt(['workflow']).at(-1),
        id: site.id,
        callee: site.uses({ moduleId: `primitive.${type}`, execute }, []),
        input: site.value([], { env: true }),
      };
    },

    compile({ id, callee, input, responds }) {
      return async (frame) => {
        const result = await frame.call(callee as Callee, input.resolve(frame), { argument: frame });
        if (!isResponse(result)) return result;
        const { depth, run } = (frame as StepFrame).values;
        if (responds && depth === 1 && run.reply.shown === 0) return result;
        await result.body?.cancel();
        throw new ModuleError(
          'RESPONSE_NOT_ALLOWED',
          `Step \`${id}\` gave a Response. Only the last top-level step of a run may, and only if nothing has streamed and the run is not journaled.`,
        );
      };
    },
  };
}
