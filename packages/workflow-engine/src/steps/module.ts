import type { StepType } from '../contract/step-type.ts';
import { UNKNOWN } from '../shapes/shape.ts';
import { type CheckedCall, compileCall } from './call.ts';

export const moduleStep: StepType<{ id: string; input: unknown }, CheckedCall> = {
  type: 'module',
  configSchema: {
    type: 'object',
    additionalProperties: false,
    required: ['id'],
    description: "Calls a module. The result is the module's output.",
    properties: {
      id: { type: 'string', 'x-literal': true, 'x-names': 'module', description: "The module's id." },
      input: { description: 'What the module is given. Default: `{}`.' },
    },
  },

  check(site) {
    const callee = site.module(['id']);
    const input = site.value(['input'], { expects: callee?.input, otherwise: {}, env: true });
    return { result: callee?.result ?? UNKNOWN, callee, input };
  },

  compile: compileCall,
};
