import { parseDuration } from '@beddel/core-executor/internal';
import { callerError } from '../contract/errors.ts';
import type { CheckedStep, StepType, Value } from '../contract/step-type.ts';
import { objectShape } from '../shapes/shape.ts';
import { isTemplate } from '../text/parse-text.ts';

interface Checked extends CheckedStep {
  readonly id: string;
  readonly key: 'for' | 'until';
  readonly value: Value;
}

/** A time without a zone would mean something else on each server. */
const ZONED_TIME = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)? ?(?:Z|[+-]\d\d:?\d\d))?$/i;

const EXPECTED: Readonly<Record<Checked['key'], string>> = {
  for: 'a duration, such as `30s` or `2d`',
  until: 'a time with its zone, such as `2030-01-31T09:00:00Z`, or epoch milliseconds',
};

export const sleep: StepType<{ for: unknown; until: unknown }, Checked> = {
  type: 'sleep',
  configSchema: {
    type: 'object',
    additionalProperties: false,
    description: 'Lets the run wait, with no need for its process to stay up. The result is `{}`.',
    properties: {
      for: { type: ['string', 'number'], description: 'A duration.' },
      until: {
        type: ['string', 'number'],
        description: 'An ISO 8601 time with its zone, a date (UTC) or epoch milliseconds.',
      },
    },
  },

  check(site) {
    const key = site.config.until === undefined ? 'for' : 'until';
    const written = site.config[key];
    site.require(['for', 'until']);
    if (key === 'until' && site.config.for !== undefined) {
      site.report(['until'], 'conflicting-keys', '`for` and `until` exclude each other', 'remove one');
    } else if (
      written !== undefined &&
      !isTemplate(String(written)) &&
      wakeTime(key, written) === undefined
    ) {
      site.report(
        [key],
        'invalid-duration',
        `\`${String(written)}\` cannot be read`,
        `write ${EXPECTED[key]}`,
      );
    }
    return { result: objectShape({}), waits: true, id: site.id, key, value: site.value([key]) };
  },

  compile({ id, key, value }) {
    return (frame) => {
      const time = wakeTime(key, value.resolve(frame));
      if (time === undefined) {
        const code = value.source === 'input' && frame.values.fromCaller ? 'INVALID_INPUT' : 'INVALID_VALUE';
        throw callerError(code, `\`${key}\` of step \`${id}\` must be ${EXPECTED[key]}.`);
      }
      frame.sleepUntil(time);
      return {};
    };
  },
};

function wakeTime(key: Checked['key'], given: unknown): number | undefined {
  let time = Number.NaN;
  if (key === 'for') time = Date.now() + (parseDuration(given) ?? Number.NaN);
  else if (typeof given === 'number') time = given;
  else if (typeof given === 'string' && ZONED_TIME.test(given.trim())) time = Date.parse(given.trim());
  return Number.isNaN(new Date(time).getTime()) ? undefined : time;
}
