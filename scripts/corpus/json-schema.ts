import assert from 'node:assert/strict';
import { type CompiledSchema, compileSchema, InvalidSchemaError, type JsonSchema } from 'beddel';
import { type Aside, type Case, readJson } from './case.ts';

interface Group {
  description: string;
  schema: JsonSchema;
  tests: { description: string; data: unknown; valid: boolean }[];
}

export function jsonSchemaCases(file: string): Case[] {
  return readJson<Group[]>(file).flatMap(({ description, schema, tests }) =>
    tests.map((test) => ({
      name: `${description}: ${test.description}`,
      run: () => judge(schema, test.data, test.valid),
    })),
  );
}

/** A case is counted apart only if one of our three choices is the cause. Any other difference fails. */
async function judge(schema: JsonSchema, data: unknown, valid: boolean): Promise<Aside | undefined> {
  let compiled: CompiledSchema;
  try {
    compiled = compileSchema(schema);
  } catch (error) {
    if (!InvalidSchemaError.isInstance(error)) throw error;
    if (error.problem.startsWith('unknown keyword')) return apart('an unknown keyword is refused');
    if (isRemoteReference(schema, error.path)) return apart('a remote `$ref` is refused');
    throw error;
  }
  const { errors } = await compiled.validate(data);
  if (!valid) {
    assert.ok(errors, 'An invalid instance was accepted.');
  } else if (errors) {
    const { format: _, ...others } = Object(schema);
    assert.equal(
      (await compileSchema(others).validate(data)).errors,
      undefined,
      'A valid instance was refused.',
    );
    return apart('`format` is asserted');
  }
  return undefined;
}

function apart(reason: string): Aside {
  return { as: 'counted apart', reason };
}

/** Whether `path` leads to a `$ref` into a document that no `$id` in the schema names. */
function isRemoteReference(schema: JsonSchema, path: readonly (string | number)[]): boolean {
  const documents = new Set<string>();
  let wanted: string | undefined;

  function visit(node: unknown, outer: string, at: string): void {
    if (typeof node !== 'object' || node === null) return;
    const { $id, $ref } = node as Record<string, unknown>;
    const base = typeof $id === 'string' ? documentOf($id, outer) : outer;
    documents.add(base);
    if (typeof $ref === 'string' && `${at}/$ref` === `/${path.join('/')}`) wanted = documentOf($ref, base);
    for (const [key, child] of Object.entries(node)) visit(child, base, `${at}/${key}`);
  }
  visit(schema, 'file:///schema', '');
  return wanted !== undefined && !documents.has(wanted);
}

function documentOf(reference: string, base: string): string {
  return new URL(reference, base).href.replace(/#.*/, '');
}
