import type { Arguments } from '../arguments/command.ts';
import { readIdentity } from '../arguments/identity.ts';
import { readPaging } from '../arguments/paging.ts';
import { goOn } from '../project/go-on.ts';
import { withApp } from '../project/with-app.ts';
import { describeApproval } from '../terminal/describe-run.ts';
import { nextPage, readFormat, reportFor } from '../terminal/report.ts';

export async function list(args: Arguments): Promise<number> {
  const report = reportFor(args);
  const paging = readPaging(args);
  const identity = await readIdentity(args);
  return withApp(args, async ({ app }) => {
    const page = await app.approvals.page({ ...paging, identity, all: identity === null });
    return report(page, () => [
      page.approvals.map((approval) => describeApproval(approval, args).join('\n')).join('\n\n') ||
        'No open approvals.',
      ...nextPage(page.next),
    ]);
  });
}

export function approve(args: Arguments): Promise<number> {
  return decide(args, true);
}

export function refuse(args: Arguments): Promise<number> {
  return decide(args, false);
}

async function decide(args: Arguments, approved: boolean): Promise<number> {
  const format = readFormat(args);
  const [id = ''] = args.operands;
  const identity = await readIdentity(args);
  return withApp(args, async (open) => {
    const { runId } = await open.app.approvals.decide(
      id,
      { approved, comment: args.value('comment') },
      { identity },
    );
    open.screen.line(approved ? 'Approved.' : 'Refused.');
    return goOn(open, runId, args, format);
  });
}
