import { z } from 'zod';
import type { Random } from '../../../workflow-engine/test/random.ts';

/** A value with a secret somewhere in it, and its schema in both dialects. */
export interface Planted {
  value: any;
  json: any;
  zod: z.ZodType;
}

const MARK = { 'x-sensitive': true };
/** Every secret holds one of these, and no way of quoting or escaping changes them. */
export const TRACES = /HUSH|7350917/;

/** The marked part itself. */
export function secretOf(random: Random): Planted {
  const text = `HUSH${random.int(1000, 9999)}${random.pick(['', ' "a\\b"\n', "/ü'&$input", 'x'.repeat(80)])}`;
  const number = 735_091_700 + random.int(0, 99);
  const [value, type, zod] = random.pick<[unknown, string, z.ZodType]>([
    [text, 'string', z.string()],
    [text, 'string', z.string()],
    [number, 'number', z.number()],
    [{ holder: text, pin: number }, 'object', z.looseObject({})],
    [[text, number], 'array', z.array(z.unknown())],
  ]);
  return { value, json: { type, ...MARK }, zod: zod.meta(MARK) };
}

/** Buries a secret under the field `held`, and gives the path to it. */
export function bury(secret: Planted, random: Random): Planted & { path: string } {
  const $defs: Record<string, unknown> = {};
  let { value, json, zod } = secret;
  let path = '';
  const field = (name: string) => {
    json = { type: 'object', required: [name], properties: { [name]: json, label: { type: 'string' } } };
    zod = z.object({ [name]: zod, label: z.string().optional() });
    value = { [name]: value, label: 'plain' };
    path = `.${name}${path}`;
  };
  const layers = [
    () => field('inner'),
    () => {
      [json, zod, value, path] = [{ type: 'array', items: json }, z.array(zod), [value, value], `.1${path}`];
    },
    () => {
      json = { type: 'array', prefixItems: [{ type: 'string' }, json] };
      [zod, value, path] = [z.tuple([z.string(), zod]), ['plain', value], `.1${path}`];
    },
    () => {
      json = { type: 'object', additionalProperties: json };
      [zod, value, path] = [z.record(z.string(), zod), { any: value }, `.any${path}`];
    },
    () => {
      [json, zod] = [{ anyOf: [{ type: 'null' }, json] }, z.union([z.null(), zod])];
    },
    () => {
      [json, zod] = [{ allOf: [json] }, zod.optional()];
    },
    () => {
      const [name, inner] = [`d${Object.keys($defs).length}`, zod];
      $defs[name] = json;
      [json, zod] = [{ $ref: `#/$defs/${name}` }, z.lazy(() => inner)];
    },
  ];
  for (let left = random.int(0, 3); left > 0; left--) random.pick(layers)();
  field('held');
  return { value, json: { ...json, $defs }, zod, path };
}

/** A row as database libraries give it: its fields are getters, and `toJSON` writes them out. */
export function asEntity(fields: Record<string, unknown>) {
  const getters = Object.keys(fields).map((name) => [name, { get: () => fields[name] }]);
  const prototype = Object.create({ toJSON: () => ({ ...fields }) }, Object.fromEntries(getters));
  return Object.assign(Object.create(prototype), { dataValues: fields });
}
