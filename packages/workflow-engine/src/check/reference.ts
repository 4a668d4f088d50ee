import { didYouMean } from '@beddel/core-executor/internal';
import { type Path, readKey, readPath } from '@beddel/yaml-source';
import { valueError } from '../contract/errors.ts';
import type { Frame } from '../contract/frame.ts';
import { describeShape, suggest } from '../shapes/describe.ts';
import { isSealed } from '../shapes/marks.ts';
import { fieldNames, mayBe, memberOf } from '../shapes/member.ts';
import {
  ANY_OBJECT,
  listShape,
  NULL,
  NUMBER,
  objectShape,
  type Shape,
  STRING,
  UNKNOWN,
  unionShape,
} from '../shapes/shape.ts';
import { ROOTS } from '../text/parse-text.ts';
import type { Position } from './file-check.ts';
import type { Place } from './reporter.ts';
import type { Binding } from './scope.ts';
import { reportUnseenStep } from './unseen-step.ts';

export interface Reference {
  readonly shape: Shape;
  readonly optional: boolean;
  /** Whether it can turn out to be missing although nothing says that it may be. */
  readonly unchecked: boolean;
  /** Gives undefined for a value that may be missing and is. Throws for any other missing value. */
  read(frame: Frame): unknown;
  /** Gives undefined for any missing value. */
  peek(frame: Frame): unknown;
}

export interface ReferenceUse {
  readonly root: string;
  readonly path: Path;
  /** As it stands in the file. */
  readonly text: string;
  readonly place: Place;
  readonly allowsEnv: boolean;
}

/** Where a reference starts, and how many of its path's segments that took. */
interface Root {
  readonly shape: Shape;
  readonly optional: boolean;
  readonly taken: number;
  read(frame: Frame): unknown;
}

const IDENTITY: Shape = objectShape({
  id: STRING,
  type: STRING,
  roles: listShape(STRING),
  attrs: ANY_OBJECT,
});
const RUN: Shape = objectShape({ id: STRING, agentId: STRING, chatId: STRING, message: STRING }, [
  'chatId',
  'message',
]);
/** Stands in for a reference that has an error, and so never runs. */
const BROKEN: Reference = {
  shape: UNKNOWN,
  optional: true,
  unchecked: false,
  read: () => undefined,
  peek: () => undefined,
};

/** Checks one reference, whether it stands in text or in an expression, and compiles its look-up. */
export function compileReference(use: ReferenceUse, position: Position): Reference {
  const { reporter } = position.file;
  const root = rootOf(use, position);
  if (!root) return BROKEN;

  const keys = use.path.slice(root.taken);
  const optional: boolean[] = [];
  let shape = root.shape;
  let unchecked = false;
  for (const key of keys) {
    const member = memberOf(shape, key);
    if (!member) {
      const owner = [use.root, ...use.path.slice(0, root.taken + optional.length)].join('.');
      const help = reporter.crowded ? undefined : helpForField(String(key), shape);
      reporter.error(use.place, 'unknown-field', `\`${owner}\` has no field \`${key}\``, help);
      return BROKEN;
    }
    shape = member.shape;
    optional.push(member.optional);
    unchecked ||= !member.declared && !member.optional;
  }

  const missing = (frame: Frame): never => {
    const blamesCaller = use.root === 'input' && frame.values.fromCaller;
    throw valueError(
      'MISSING_VALUE',
      `\`${use.text}\` has no value`,
      reporter.locate(use.place),
      blamesCaller,
    );
  };
  const mayBeMissing = root.optional || optional.includes(true);
  return {
    shape: mayBeMissing ? unionShape([shape, NULL]) : shape,
    optional: mayBeMissing,
    unchecked,
    peek: (frame) => readPath(root.read(frame), keys),
    read(frame: Frame): unknown {
      let value = root.read(frame);
      if (value === undefined || (value === null && root.optional))
        return root.optional ? undefined : missing(frame);
      for (let index = 0; index < keys.length; index++) {
        value = readKey(value, keys[index] as string | number);
        if (optional[index] && (value === undefined || (value === null && index < keys.length - 1)))
          return undefined;
        if (value === undefined) return missing(frame);
      }
      return value;
    },
  };
}

function helpForField(name: string, shape: Shape): string {
  if (!mayBe(shape, 'object')) return hintFor(shape);
  const fields = fieldNames(shape);
  const holder = fields.find((field) => fieldNames(memberOf(shape, field)?.shape ?? UNKNOWN).includes(name));
  if (holder !== undefined) return `did you mean \`${holder}.${name}\`?`;
  return name === 'output' && fields.includes('finishReason')
    ? 'give that step an `output` schema'
    : suggest(name, fields, 'fields');
}

function hintFor(shape: Shape): string {
  if (isSealed(shape)) return 'it is sealed as a whole; mark its fields one by one to read the others';
  return mayBe(shape, 'list')
    ? 'it is a list: name an item by its number, or go through it with `foreach` or `map()`'
    : `it is ${describeShape(shape)}; to follow it with a full stop and a word, write it as \`\${{ … }}\``;
}

function rootOf(use: ReferenceUse, position: Position): Root | undefined {
  const { file, scope } = position;
  const always = (shape: Shape, read: Root['read']): Root => ({ shape, optional: false, taken: 0, read });
  switch (use.root) {
    case 'input':
      return always(file.input, (frame) => frame.input);
    case 'stepResult':
      return resultRoot(use, position);
    case 'identity':
      return always(IDENTITY, (frame) => frame.run.identity ?? undefined);
    case 'run':
      return always(RUN, ({ run }) => ({
        id: run.id,
        agentId: run.agentId,
        chatId: run.chatId,
        message: run.message,
      }));
    case 'env':
      return envRoot(use, position);
    case 'item':
    case 'index':
      if (!scope.item) {
        const message = `\`${use.root}\` has a value only inside a \`foreach\``;
        file.reporter.error(
          use.place,
          'outside-foreach',
          message,
          `if it is meant as text, write \`$$${use.root}\``,
        );
        return undefined;
      }
      return use.root === 'item'
        ? always(scope.item, (frame) => frame.values.item)
        : always(NUMBER, (frame) => frame.values.index);
    default:
      file.reporter.error(
        use.place,
        'unknown-name',
        `\`${use.root}\` is not defined`,
        helpForName(use, position),
      );
      return undefined;
  }
}

function helpForName(use: ReferenceUse, { file }: Position): string {
  if (file.outline.named(use.root).length > 0) return `write \`stepResult.${use.text}\``;
  if (fieldNames(file.input).includes(use.root)) return `write \`input.${use.text}\``;
  return didYouMean(use.root, ROOTS) ?? `put text in quotes; values start at ${ROOTS.join(', ')}`;
}

function resultRoot(use: ReferenceUse, position: Position): Root | undefined {
  const [name] = use.path;
  if (name === undefined) {
    const help = 'name a step, as in `stepResult.<id>`';
    position.file.reporter.error(use.place, 'unknown-step', '`stepResult` is not a value by itself', help);
    return undefined;
  }
  const bindings = position.scope.find(String(name));
  if (bindings.length === 0) {
    reportUnseenStep(String(name), use.place, position);
    return undefined;
  }
  return resultOf(bindings);
}

/** The value of a name that these bindings share. */
export function resultOf(bindings: readonly Binding[]): Root {
  const slots = bindings.map((binding) => binding.step.slot);
  return {
    shape: unionShape(bindings.map((binding) => binding.shape)),
    optional: !bindings.some((binding) => binding.sure),
    taken: 1,
    read(frame: Frame): unknown {
      const results = frame.values.slots;
      for (const slot of slots) if (results[slot] !== undefined) return results[slot];
      return undefined;
    },
  };
}

function envRoot(use: ReferenceUse, { file }: Position): Root | undefined {
  const name = String(use.path[0] ?? '');
  if (!use.allowsEnv) {
    const message = `\`${use.text}\` may not stand where a model or a client could come to see it`;
    file.reporter.error(use.place, 'env-exposed', message, "use it in a module's input or a tool's `with`");
    return undefined;
  }
  if (!file.catalog.env.includes(name)) {
    const help = didYouMean(name, file.catalog.env) ?? `add '${name || 'NAME'}' to the \`env\` option`;
    file.reporter.error(
      use.place,
      'unknown-env',
      `\`${use.text}\` is not among the variables that agents may read`,
      help,
    );
    return undefined;
  }
  file.env.add(name);
  return { shape: STRING, optional: false, taken: 1, read: (frame) => frame.run.variable(name) };
}
