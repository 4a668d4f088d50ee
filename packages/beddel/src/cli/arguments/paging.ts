import type { Paging } from '@beddel/workflow-engine';
import { UsageError } from '../exit.ts';
import type { Arguments } from './command.ts';

const LONGEST_PAGE = 500;

export function readPaging(args: Arguments): Paging {
  const limit = args.has('limit') ? Number(args.value('limit')) : undefined;
  if (limit !== undefined && !(Number.isInteger(limit) && limit >= 1 && limit <= LONGEST_PAGE)) {
    throw new UsageError(`\`--limit\` must be a whole number from 1 to ${LONGEST_PAGE}`);
  }
  return { limit, after: args.value('after') };
}
