import { ModuleError } from '@beddel/core-executor';
import { durationSchema } from '../check/file-schema.ts';
import type { CheckedStep, StepType, Value } from '../contract/step-type.ts';
import { BOOLEAN, NULL, objectShape, type Shape, STRING, unionShape } from '../shapes/shape.ts';

interface Config {
  message: string;
  roles: string[];
  expires: unknown;
}

interface Checked extends CheckedStep {
  readonly message: Value;
  readonly roles: readonly string[];
  readonly expires: number | undefined;
}

const TEXT_OR_NULL: Shape = unionShape([STRING, NULL]);

export const approval: StepType<Config, Checked> = {
  type: 'approval',
  configSchema: {
    type: 'object',
    additionalProperties: false,
    required: ['message'],
    description:
      'Waits for a person, and fails if they refuse or time runs out. The result is `{ approved, by, comment }`, also of a refusal under `onError: continue`.',
    properties: {
      message: { type: 'string', description: 'What they are asked.' },
      roles: {
        type: 'array',
        items: { type: 'string', 'x-literal': true },
        'x-literal': true,
        description:
          "Someone other than the run's owner who has one of these decides. Without, the owner does.",
      },
      expires: durationSchema('How long they have. Default: 7d.'),
    },
  },

  check: (site) => ({
    result: objectShape({ approved: BOOLEAN, by: TEXT_OR_NULL, comment: TEXT_OR_NULL }),
    waits: true,
    message: site.value(['message']),
    roles: (site.config.roles ?? []) as readonly string[],
    expires: site.duration(['expires']),
    resultOfFailure(error: unknown): unknown {
      if (!ModuleError.isInstance(error) || error.code !== 'APPROVAL_DENIED') return undefined;
      return { approved: false, by: error.details.by, comment: error.details.comment };
    },
  }),

  compile({ message, roles, expires }) {
    return (frame) => frame.approve({ message: message.resolve(frame) as string, roles, expires });
  },
};
