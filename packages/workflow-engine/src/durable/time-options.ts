import { type Duration, InvalidInputError } from '@beddel/core-executor';
import { parseDuration } from '@beddel/core-executor/internal';

/** In milliseconds. */
export function readRetention(written: Duration | undefined): number | undefined {
  return durationOption('retention', written, 'd');
}

/** In milliseconds. Next.js and the hosts count this limit in seconds, and none of them allows less than one. */
export function readMaxDuration(written: Duration | undefined): number | undefined {
  const inSeconds = typeof written === 'number' && written >= 1 && written < 1000;
  return durationOption('maxDuration', inSeconds ? written * 1000 : written, 's');
}

function durationOption(name: string, written: Duration | undefined, likelyUnit: string): number | undefined {
  if (written === undefined) return undefined;
  const milliseconds = parseDuration(written);
  if (milliseconds === undefined)
    throw new InvalidInputError(
      `\`${name}\` must be milliseconds, or a duration such as \`60s\` or \`30d\`.`,
    );
  // Hosts count their limit in seconds, and people their retention in days.
  if (milliseconds < 1000 && milliseconds === Number(written)) {
    throw new InvalidInputError(
      `\`${name}: ${milliseconds}\` would be ${milliseconds} milliseconds. Write its unit, as in '${milliseconds}${likelyUnit}'.`,
    );
  }
  return milliseconds;
}
