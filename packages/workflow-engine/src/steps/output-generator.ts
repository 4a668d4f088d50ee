import { ModuleError } from '@beddel/core-executor';
import { isRecord } from '@beddel/core-executor/internal';
import type { CheckedStep, StepType, Value } from '../contract/step-type.ts';
import { ANY_OBJECT, objectShape, optionsOf, type Shape, unionShape } from '../shapes/shape.ts';
import { findJson } from '../text/find-json.ts';

interface Config {
  template: unknown;
  json: unknown;
}

interface Checked extends CheckedStep {
  readonly id: string;
  readonly value: Value;
  readonly readsJson: boolean;
}

export const outputGenerator: StepType<Config, Checked> = {
  type: 'output-generator',
  configSchema: {
    type: 'object',
    additionalProperties: false,
    description:
      'Builds a value, with no call. The result is that value; what is not an object is wrapped as `{ value }`.',
    properties: {
      template: { description: 'Any YAML, with references and expressions in it.' },
      json: {
        description: 'Text to read JSON from: all of it, a fenced block, or the longest value within prose.',
      },
    },
  },

  check(site) {
    const readsJson = site.config.json !== undefined;
    if (readsJson && site.config.template !== undefined) {
      site.report(
        ['json'],
        'conflicting-keys',
        '`json` and `template` exclude each other',
        'read the JSON in a step of its own',
      );
    } else if (!readsJson) {
      site.require(['template', 'json']);
    }
    const value = site.value([readsJson ? 'json' : 'template']);
    return { result: readsJson ? ANY_OBJECT : wrapped(value.shape), id: site.id, value, readsJson };
  },

  compile({ id, value, readsJson }) {
    return (frame) => {
      let built = value.resolve(frame);
      if (readsJson && typeof built === 'string') built = findJson(built);
      if (readsJson && (built ?? null) === null) {
        throw new ModuleError('JSON_NOT_FOUND', `Step \`${id}\` found no complete JSON value in its text.`);
      }
      return isRecord(built) ? built : { value: built };
    };
  },
};

function wrapped(shape: Shape): Shape {
  if (shape.kind === 'unknown') return ANY_OBJECT;
  const objects = optionsOf(shape).filter((option) => option.kind === 'object');
  const others = optionsOf(shape).filter((option) => option.kind !== 'object');
  return unionShape(others.length > 0 ? [...objects, objectShape({ value: unionShape(others) })] : objects);
}
