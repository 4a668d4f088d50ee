import { didYouMean } from '@beddel/core-executor/internal';
import type { Path } from '@beddel/yaml-source';
import { mayBe } from '../shapes/member.ts';
import { kindOf, optionsOf, type Shape } from '../shapes/shape.ts';

export function nameOf(path: Path): string {
  const last = path.at(-1);
  if (last === undefined) return 'the file';
  return typeof last === 'number' ? `item ${last + 1} of ${nameOf(path.slice(0, -1))}` : `\`${last}\``;
}

export function keysHint(shape: Shape): string | undefined {
  const required =
    shape.kind === 'object' ? [...shape.fields].find(([, { optional }]) => !optional) : undefined;
  return required && `it takes keys: write it under \`${required[0]}\``;
}

/** What someone who wrote this value probably meant. */
export function fixFor(value: unknown, shape: Shape): string | undefined {
  if (value !== null && typeof value !== 'object' && keysHint(shape)) return keysHint(shape);
  if (value === null) return 'nothing follows the key: give it a value, or remove it';
  if (typeof value === 'object')
    return mayBe(shape, 'list') ? 'start each item of a list with `- `' : undefined;
  if (typeof value !== 'string')
    return mayBe(shape, 'string') && !mayBe(shape, kindOf(value)) ? 'put it in quotes' : undefined;

  if (mayBe(shape, 'boolean') && /^(?:true|false|yes|no|on|off)$/i.test(value)) {
    return `write \`${/^(?:true|yes|on)$/i.test(value)}\`, without quotes`;
  }
  if (mayBe(shape, 'number') && value.trim() !== '' && Number.isFinite(Number(value)))
    return 'remove the quotes';
  const allowed = optionsOf(shape).flatMap((option) => ('values' in option ? (option.values ?? []) : []));
  const likely = didYouMean(value, allowed.map(String));
  if (likely) return likely;
  return mayBe(shape, 'list') ? `for a list of one, write \`[${value}]\`` : undefined;
}
