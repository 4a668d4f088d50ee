import type { ToolImplementation } from '@beddel/workflow-engine';
import { calculate } from './calculator.ts';

/** Their parameters are JSON Schema, so that an app which calls no model never loads zod. */
export const builtinTools: {
  readonly calculator: ToolImplementation<{ expression: string }>;
  readonly getCurrentTime: ToolImplementation<Record<string, never>>;
} = {
  calculator: {
    description: 'Works out arithmetic. Knows + - * / % ^, parentheses, sqrt, abs, round, floor and ceil.',
    parameters: {
      type: 'object',
      required: ['expression'],
      properties: { expression: { type: 'string', description: 'For example (17.5 + 4) * 3' } },
    },
    annotations: { readonly: true },
    execute: async ({ expression }) => ({ result: calculate(expression) }),
  },
  getCurrentTime: {
    description: 'Gives the current date and time in UTC, in ISO 8601 form.',
    parameters: { type: 'object', properties: {} },
    annotations: { readonly: true },
    execute: async () => ({ time: new Date().toISOString() }),
  },
};
