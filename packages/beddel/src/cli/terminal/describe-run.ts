import type { Approval, RunView } from '@beddel/workflow-engine';
import type { Arguments } from '../arguments/command.ts';
import type { RunDetails } from '../project/run-details.ts';
import { jsonOf } from './json.ts';
import { oneLine } from './style.ts';
import { suggest } from './suggest.ts';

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

/** How a run ended, or else what it waits for and what to type about each. Each paragraph begins with an empty line. */
export function describeStanding(run: RunDetails, args: Arguments): string[] {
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

  const resume = `  ${suggest(args, 'run', run.agentId, '--run-id', run.id)}`;
  const [wakesAt] = run.records.flatMap((record) => record.wakesAt ?? []).sort();
  const waits = [
    ...(run.inDoubt ?? []).map(({ path, moduleId, input }) => [
      oneLine(`${moduleId} was called at ${path}, and nobody knows whether it had its effect.`),
      `  input    ${jsonOf(input)}`,
      `  if not   ${suggest(args, 'runs', 'resolve', run.id, path, '--retry')}`,
      `  if so    ${suggest(args, 'runs', 'resolve', run.id, path, '--result', { blank: 'JSON' })}`,
    ]),
    ...run.approvals.map((approval) => describeApproval(approval, args)),
    ...(wakesAt === undefined ? [] : [[`It sleeps until ${wakesAt}. To continue it from then on:`, resume]]),
  ];
  return (waits.length > 0 ? waits : [['Nothing holds it up. To continue it:', resume]]).flatMap((lines) => [
    '',
    ...lines,
  ]);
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
