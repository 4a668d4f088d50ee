import type { StepType, Value } from '../contract/step-type.ts';
import { UNKNOWN } from '../shapes/shape.ts';
import { type CheckedCall, compileCall } from './call.ts';

export const callAgent: StepType<{ agentId: string; input: unknown }, CheckedCall> = {
  type: 'call-agent',
  configSchema: {
    type: 'object',
    additionalProperties: false,
    required: ['agentId'],
    description:
      "Runs another agent, which streams into its caller's message. The result is what it returns.",
    properties: {
      agentId: {
        type: 'string',
        'x-literal': true,
        'x-names': 'agent',
        description: "Its file's name, without `.yaml`.",
      },
      input: { description: "What it is given. Default: the caller's own input." },
    },
  },

  check(site) {
    const callee = site.agent(['agentId']);
    const written = site.value(['input'], { expects: callee?.input, otherwise: '$input' });
    const inherited: Value = { ...written, resolve: (frame) => frame.input };
    return {
      result: callee?.result ?? UNKNOWN,
      callee,
      input: (site.config.input ?? null) === null ? inherited : written,
    };
  },

  compile: compileCall,
};
