import type { Approval, RunView } from '@beddel/workflow-engine';
import type { Arguments } from '../arguments/command.ts';
import { FIRST_WAITS, type RunStanding } from '../project/run-standing.ts';
import { jsonOf } from './json.ts';
import { count, oneLine } from './style.ts';
import { suggest } from './suggest.ts';

type Doubt = NonNullable<RunView['inDoubt']>[number];

const STANDINGS: Readonly<Record<RunView['status'], string>> = {
  running: 'is running',
  waiting: 'is waiting',
  'in-doubt': 'is in doubt',
  done: 'is done',
  failed: 'has failed',
  cancelled: 'was cancelled',
};

export function headline({ id, agentId, status }: RunView): string {
  return oneLine(`Run ${id} of \`${agentId}\` ${STANDINGS[status]}.`);
}

/** What a command says of a run that it has gone on with. */
export function describeBriefly(run: RunStanding, args: Arguments): string[] {
  return [headline(run), ...describeStanding(run, args, FIRST_WAITS)];
}

/**
 * How a run ended, or else what it waits for and what to type about each. Calls in doubt and approvals
 * past `most` are only counted. Each paragraph begins with an empty line.
 */
export function describeStanding(run: RunStanding, args: Arguments, most: number = Infinity): string[] {
  if (run.status === 'done') return ['', `Result: ${jsonOf(run.result, 2)}`];
  if (run.status === 'failed') return ['', oneLine(`error[${run.error?.code}]: ${run.error?.message}`)];
  if (run.status === 'cancelled') return [];
  if (run.status === 'running') {
    return [
      '',
      'If its process has died, this takes it up once its lease has run out:',
      `  ${suggest(args, 'runs', 'recover')}`,
    ];
  }

  const { id, agentId, inDoubt = [], approvals, wakesAt } = run;
  const resume = `  ${suggest(args, 'run', agentId, '--run-id', id)}`;
  const waits = [
    ...inDoubt.slice(0, most).map((doubt) => describeDoubt(id, doubt, args)),
    ...approvals
      .slice(0, Math.max(0, most - inDoubt.length))
      .map((approval) => describeApproval(approval, args)),
  ];
  const more = inDoubt.length + approvals.length + run.more - waits.length;
  const show = `  ${suggest(args, 'runs', 'show', id)}`;
  if (more > 0) waits.push([`It waits for ${count(more, 'more answer')}. To see them all:`, show]);
  if (wakesAt !== undefined) waits.push([`It wakes at ${wakesAt}. To continue it from then on:`, resume]);
  return (waits.length > 0 ? waits : [['Nothing holds it up. To continue it:', resume]]).flatMap((lines) => [
    '',
    ...lines,
  ]);
}

function describeDoubt(runId: string, { path, moduleId, input }: Doubt, args: Arguments): string[] {
  return [
    oneLine(`${moduleId} was called at ${path}, and nobody knows whether it had its effect.`),
    `  input    ${jsonOf(input)}`,
    `  if not   ${suggest(args, 'runs', 'resolve', runId, path, '--retry')}`,
    `  if so    ${suggest(args, 'runs', 'resolve', runId, path, '--result', { blank: 'JSON' })}`,
  ];
}

export function describeApproval(approval: Approval, args: Arguments): string[] {
  const { id, runId, moduleId, input, message, requestedBy, roles, expiresAt } = approval;
  const [role] = roles;
  const owner = requestedBy === null ? [] : ['--identity', asIdentity(requestedBy)];
  const decider = role === undefined ? owner : ['--identity', { blank: 'you' }, '--role', role];
  return [
    `Approval ${id}: ${message}`,
    ...(moduleId === undefined ? [] : [`  call     ${moduleId} ${jsonOf(input)}`]),
    `  run      ${runId}${requestedBy === null ? '' : `, for ${requestedBy}`}`,
    `  needs    ${role === undefined ? "the run's owner" : `the role ${roles.join(' or ')}`}, by ${expiresAt}`,
    `  approve  ${suggest(args, 'approvals', 'approve', id, ...decider)}`,
    `  refuse   ${suggest(args, 'approvals', 'refuse', id, ...decider)}`,
  ].map(oneLine);
}

/** An id such as `@file` would otherwise be read as something else. */
function asIdentity(id: string): string {
  return /^\w/.test(id) ? id : jsonOf({ id });
}
