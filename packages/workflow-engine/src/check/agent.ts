import type { CompiledSchema } from '@beddel/core-executor';
import { approvalOf, isRecord } from '@beddel/core-executor/internal';
import type { Diagnostic, YamlDocument } from '@beddel/yaml-source';
import type { ParsedYaml } from '../contract/agent-file.ts';
import type { Frame } from '../contract/frame.ts';
import type { Draft, Value } from '../contract/step-type.ts';
import { shapeOf } from '../shapes/from-schema.ts';
import { mayBe } from '../shapes/member.ts';
import { type Field, objectShape, type Shape, unionShape } from '../shapes/shape.ts';
import type { Catalog } from './catalog.ts';
import { type BlockNode, type CallSite, callsIn, type StepNode } from './checked.ts';
import { conform } from './conform.ts';
import type { FileCheck, Position } from './file-check.ts';
import { AGENT_SCHEMA } from './file-schema.ts';
import { Outline } from './outline.ts';
import { resultOf } from './reference.ts';
import { Reporter } from './reporter.ts';
import { Scope } from './scope.ts';
import { alwaysRuns, checkSequence } from './step.ts';
import { ANYWHERE, compileValue } from './template.ts';

/** What the top of a file says. It is known before the steps are checked, since they may call this agent. */
export interface AgentHeader {
  readonly written: Draft<ParsedYaml>;
  readonly reporter: Reporter;
  readonly input: CompiledSchema | undefined;
  readonly timeout: number | undefined;
}

export interface CheckedAgent {
  readonly workflow: BlockNode;
  readonly returns: Value;
  /** Whether its last step may give a `Response`. */
  readonly responds: boolean;
  /** Whether a step of its own, or a module that one calls, can make it wait. */
  readonly waits: boolean;
  /** Whether one of its steps may change a value in place. */
  readonly mayEdit: boolean;
  readonly slots: number;
  readonly calls: readonly CallSite[];
  readonly preflights: readonly ((frame: Frame) => unknown)[];
  readonly env: ReadonlySet<string>;
  readonly diagnostics: readonly Diagnostic[];
}

/** A key such as `defaults: &d` is there only for its anchor. */
function withoutAnchorHolders(document: YamlDocument): unknown {
  const { value } = document;
  const known = AGENT_SCHEMA.properties as object;
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).filter(([key]) => Object.hasOwn(known, key) || !document.holdsAnchor([key])),
  );
}

export function checkHeader(document: YamlDocument): AgentHeader {
  const reporter = new Reporter(document);
  const written = (conform(withoutAnchorHolders(document), shapeOf(AGENT_SCHEMA), [], reporter) ??
    {}) as Draft<ParsedYaml>;
  return {
    written,
    reporter,
    input: reporter.schema(written.input, ['input']),
    timeout: reporter.timeout(written.timeout, ['timeout']),
  };
}

/** Finds all that is wrong with an agent in one pass, and on the way compiles its values. */
export function checkAgent(
  agentId: string,
  header: AgentHeader,
  catalog: Catalog,
  verbatim: boolean,
): CheckedAgent {
  const { reporter, written } = header;
  const outline = new Outline(reporter, (type) => catalog.stepTypes.get(type)?.configSchema);
  const file: FileCheck = {
    agentId,
    catalog,
    reporter,
    outline,
    input: shapeOf(header.input?.parsedJson, 'sealed'),
    verbatim,
    rehearsal: false,
    preflights: [],
    env: new Set(),
  };
  const position: Position = { file, scope: new Scope(), step: undefined, sure: true };
  const workflow = checkSequence(['workflow'], 'workflow', position);
  const returns =
    written.return === undefined
      ? defaultReturn(workflow, position.scope)
      : compileValue(written.return, ['return'], ANYWHERE, { position, allowsEnv: false, validates: false });
  const calls = callsIn(workflow.steps);
  return {
    workflow,
    returns,
    responds: workflow.steps.at(-1)?.body?.checked.responds === true,
    mayEdit: hasStep(workflow, ({ type }) => !type.editsNothing),
    waits:
      hasStep(workflow, ({ checked }) => checked.waits) ||
      calls.some(({ callee }) => approvalOf(callee.module) !== undefined),
    slots: outline.steps.length,
    calls,
    preflights: file.preflights,
    env: file.env,
    diagnostics: reporter.diagnostics.sort((a, b) => a.line - b.line || a.column - b.column),
  };
}

function hasStep(
  { steps }: BlockNode,
  test: (body: NonNullable<StepNode['body']>) => boolean | undefined,
): boolean {
  return steps.some(
    ({ body, blocks }) => (body && test(body)) || blocks.some((block) => hasStep(block, test)),
  );
}

/** The last step's result, or the named results if it has a name. A skipped last step never lets an earlier result out. */
function defaultReturn({ steps }: BlockNode, scope: Scope): Value {
  const last = steps.at(-1);
  if (!last || last.outline.resultName !== undefined) return namedResults(scope);
  const { slot } = last.outline;
  const mayBeEmpty = !alwaysRuns(last) || mayBe(last.result, 'null');
  const shape: Shape = mayBeEmpty ? unionShape([last.result, objectShape({})]) : last.result;
  return { shape, source: 'run', resolve: (frame) => frame.values.slots[slot] ?? {} };
}

function namedResults(scope: Scope): Value {
  const names = new Set(scope.bindings.flatMap(({ step }) => step.resultName ?? []));
  const results = [...names].map((name) => ({ name, ...resultOf(scope.find(name)) }));
  const fields = new Map<string, Field>(
    results.map(({ name, shape, optional }) => [name, { shape, optional }]),
  );
  const skeleton: Record<string, unknown> = Object.fromEntries(results.map(({ name }) => [name, null]));
  return {
    shape: { kind: 'object', fields },
    source: 'run',
    resolve(frame: Frame): unknown {
      const named = { ...skeleton };
      for (const { name, read } of results) {
        const value = read(frame);
        if (value === undefined) delete named[name];
        else named[name] = value;
      }
      return named;
    },
  };
}
