import { isRecord } from '@beddel/core-executor/internal';
import { type Path, readPath } from '@beddel/yaml-source';
import type { WorkflowStep } from '../contract/agent-file.ts';
import type { BlockKind, Draft } from '../contract/step-type.ts';
import { suggest } from '../shapes/describe.ts';
import { shapeOf } from '../shapes/from-schema.ts';
import { fieldNames } from '../shapes/member.ts';
import { NULL, type Shape, UNKNOWN, unionShape } from '../shapes/shape.ts';
import { type BlockNode, callsIn, type StepNode, unsafeCallAmong } from './checked.ts';
import { compileCondition } from './condition.ts';
import { conform } from './conform.ts';
import type { Position } from './file-check.ts';
import { STEP_SCHEMA } from './file-schema.ts';
import type { OutlineStep } from './outline.ts';
import { Reporter } from './reporter.ts';
import { Scope } from './scope.ts';
import { Site } from './site.ts';
import { ANYWHERE, compileValue } from './template.ts';

const DEFAULT_BACKOFF = 500;
const STEP_SHAPE: Shape = shapeOf(STEP_SCHEMA);

/** Checks a list of steps that run in order, and adds their results to `position.scope`. */
export function checkSequence(path: Path, kind: BlockNode['kind'], position: Position): BlockNode {
  const steps = stepsAt(path, position).map((step) => checkStep(step, position));
  const lastSure = steps.findLastIndex(alwaysRuns);
  const candidates = steps.slice(Math.max(lastSure, 0)).map((step) => step.result);
  return { kind, path, steps, result: unionShape(lastSure === -1 ? [...candidates, NULL] : candidates) };
}

export function alwaysRuns(step: Pick<StepNode, 'condition' | 'continues'>): boolean {
  return !step.condition && !step.continues;
}

function stepsAt(path: Path, { file }: Position): readonly OutlineStep[] {
  const steps = file.outline.listAt(path);
  if (steps.length === 0 && Array.isArray(readPath(file.reporter.document.value, path))) {
    file.reporter.error({ path }, 'invalid-value', `\`${path.at(-1)}\` has no steps`, 'add at least one');
  }
  return steps;
}

/** Checks the steps nested in one, and adds to `nested` those of their results that outlive it. */
function checkBlock(path: Path, kind: BlockKind, outer: Position, nested: Scope): BlockNode {
  if (kind === 'parallel') {
    const steps = stepsAt(path, outer).map((step) => {
      const scope = new Scope(outer.scope, { beside: step });
      const node = checkStep(step, { ...outer, scope });
      nested.adopt(scope, true);
      return node;
    });
    const results = steps.map((step) => ({
      ...step,
      result: alwaysRuns(step) ? step.result : unionShape([step.result, NULL]),
    }));
    return { kind, path, steps: results, result: UNKNOWN };
  }
  if (typeof kind === 'object') {
    return checkSequence(path, kind, { ...outer, scope: new Scope(outer.scope, kind), sure: false });
  }
  const isLoop = kind === 'loop';
  const scope = new Scope(
    outer.scope,
    isLoop && !outer.file.rehearsal ? { lastRound: rehearse(path, outer) } : {},
  );
  const block = checkSequence(path, kind, { ...outer, scope, sure: outer.sure && isLoop });
  nested.adopt(scope, isLoop);
  return block;
}

/** Goes through a loop's steps once in silence, to learn what a round leaves for the next. */
function rehearse(path: Path, outer: Position): Scope {
  const file = {
    ...outer.file,
    reporter: new Reporter(outer.file.reporter.document),
    preflights: [],
    rehearsal: true,
  };
  const scope = new Scope(outer.scope);
  checkSequence(path, 'loop', { ...outer, file, scope });
  return scope;
}

function checkStep(step: OutlineStep, outer: Position): StepNode {
  const { file } = outer;
  const { reporter } = file;
  const at = (...keys: string[]): Path => [...step.path, ...keys];
  const homeOf = (key: string): string | undefined =>
    fieldNames(shapeOf(file.catalog.stepTypes.get(step.type ?? '')?.configSchema)).includes(key)
      ? 'move it under `config`'
      : undefined;
  const source = readPath(reporter.document.value, step.path);
  const written = (conform(source, STEP_SHAPE, step.path, reporter, { homeOf }) ?? {}) as Draft<WorkflowStep>;

  const condition =
    written.if === undefined
      ? undefined
      : compileCondition(written.if, at('if'), { file, scope: outer.scope, step, sure: false });
  const continues = written.onError === 'continue';
  const certain = alwaysRuns({ condition, continues });
  const own = new Scope(outer.scope);
  const position = { file, step, scope: own, sure: outer.sure && certain };

  const { body, site } = checkBody(
    written,
    position,
    outer.scope,
    isRecord(source) && (source.config ?? null) === null,
  );
  const result = body?.checked.result ?? UNKNOWN;
  outer.scope.adopt(own, certain);
  outer.scope.add({ step, shape: result, sure: certain });
  if (written.assert) own.add({ step, shape: result, sure: true });

  const after = { file, step, scope: own, sure: false };
  const node: StepNode = {
    id: step.id,
    outline: step,
    result,
    body,
    condition,
    continues,
    assertion: written.assert && {
      that: compileCondition(written.assert.that, at('assert', 'that'), after),
      message: compileValue(written.assert.message, at('assert', 'message'), ANYWHERE, {
        position: after,
        allowsEnv: false,
        validates: false,
      }),
    },
    retry: written.retry && {
      attempts: written.retry.attempts ?? 1,
      backoff: reporter.duration(written.retry.backoff, at('retry', 'backoff')) ?? DEFAULT_BACKOFF,
    },
    timeout: written.timeout === undefined ? undefined : reporter.timeout(written.timeout, at('timeout')),
    calls: site?.calls ?? [],
    blocks: site?.blocks ?? [],
    line: () => reporter.locate({ path: step.path }).line,
  };
  const unsafe = node.retry && node.retry.attempts > 1 ? unsafeCallAmong(callsIn([node])) : undefined;
  if (unsafe !== undefined) {
    const help =
      'if repeating it does no harm, give it `annotations: { idempotent: true }`; otherwise remove `retry`';
    reporter.error(
      { path: at('retry'), within: 'key' },
      'unsafe-retry',
      `a retry could run \`${unsafe}\` twice`,
      help,
    );
  }
  return node;
}

function checkBody(
  written: Draft<WorkflowStep>,
  position: Position & { readonly step: OutlineStep },
  before: Scope,
  hasNoConfig: boolean,
): { body?: StepNode['body']; site?: Site } {
  const { file, step } = position;
  const name = written.type;
  if (name === undefined) return {};
  const type = file.catalog.stepTypes.get(name);
  if (!type) {
    const help = suggest(name, file.catalog.stepTypes.names(), 'step types');
    file.reporter.error(
      { path: [...step.path, 'type'] },
      'unknown-step-type',
      `no step type is named \`${name}\``,
      help,
    );
    return {};
  }
  if (!written.config && !hasNoConfig) return {};

  const configShape: Shape = shapeOf(type.configSchema);
  const config = conform(written.config ?? {}, configShape, [...step.path, 'config'], file.reporter, {
    verbatim: file.verbatim,
    homeOf: (key) =>
      fieldNames(STEP_SHAPE).includes(key) ? 'move it out of `config`, beside `type`' : undefined,
  });
  const site = new Site({
    position,
    config: config as Record<string, unknown>,
    configShape,
    checkBlock: (path, kind) => checkBlock(path, kind, { ...position, scope: before }, position.scope),
  });
  return { body: { type, checked: type.check(site) }, site };
}
