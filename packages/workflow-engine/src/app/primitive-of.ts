import { documentOf } from '@beddel/yaml-source';
import type { BeddelOptions } from '../contract/app.ts';
import type { PrimitiveHandler } from '../contract/extensions.ts';
import { STANDS_FOR } from '../engine/step-types.ts';
import type { StepFrame } from '../run/step-frame.ts';
import { originOf, resolveVariables } from '../steps/execution-context.ts';
import { Dispatcher } from './dispatcher.ts';

type Answer = Response | Record<string, unknown>;

/**
 * A step type as a plain handler, which runs as an agent of one step. Called from a custom primitive,
 * it becomes part of that run: its calls are the primitive's, and it streams into the run's message.
 */
export function primitiveOf(
  type: string,
  options: () => BeddelOptions,
): (...args: Parameters<PrimitiveHandler>) => Promise<Answer> {
  const handler = async (...[config, context]: Parameters<PrimitiveHandler>): Promise<Answer> => {
    const frame = originOf(context)?.frame as StepFrame | undefined;
    const settings = frame ? { ...options(), ...frame.run.options, executor: frame.run.executor } : options();
    // A primitive that wraps this handler under the same name must not be called again.
    const dispatcher = new Dispatcher({
      ...settings,
      scheduler: {},
      primitives: { ...settings.primitives, [type]: handler },
    });
    const step = { id: type, type, config: resolveVariables(config, context) };
    const program = (await dispatcher.engine.library()).loadDocument(
      'inline',
      documentOf({ workflow: [step] }, type),
      true,
    );
    const answer = frame
      ? program.agent.plan()(context.input, frame.context, frame)
      : dispatcher.serve(program, context.input, { identity: context.identity, signal: context.signal });
    return (await answer) as Answer;
  };
  return Object.assign(handler, { [STANDS_FOR]: type });
}

export const outputPrimitive: (...args: Parameters<PrimitiveHandler>) => Promise<Answer> = primitiveOf(
  'output-generator',
  () => ({}),
);
