import type { Context, Schema } from '@beddel/core-executor';
import { readPath } from '@beddel/yaml-source';
import type { Field } from '../file/field.ts';
import { checkInputField } from './input-fields.ts';

type Pick = (input: unknown, ctx: Context) => unknown;

/** The arguments with which a target is called. Without `args` they are the input and the context. */
export function readArgs(
  args: Field,
  inputSchema: Schema | undefined,
): (input: unknown, ctx: Context) => unknown[] {
  const picks = args.list()?.flatMap((item) => pickOf(item, inputSchema) ?? []);
  if (picks === undefined) return (input, ctx) => [input, ctx];
  return (input, ctx) => picks.map((pick) => pick(input, ctx));
}

function pickOf(item: Field, inputSchema: Schema | undefined): Pick | undefined {
  const name = item.text();
  if (name === undefined) return undefined;
  if (name === '$context') return (_, ctx) => ctx;
  if (name.startsWith('$')) {
    const help = 'write the name of an input field, without `$`, or `$context`';
    return item.fail('unknown-argument', `unknown argument \`${name}\``, { help });
  }
  checkInputField(name, inputSchema, item);
  const path = [name];
  return (input) => readPath(input, path);
}
