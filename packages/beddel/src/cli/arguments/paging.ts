import type { Paging } from '@beddel/workflow-engine';
import { MAX_PAGE } from '@beddel/workflow-engine/internal';
import { UsageError } from '../exit.ts';
import type { Arguments } from './command.ts';

export function readPaging(args: Arguments): Paging {
  const limit = args.has('limit') ? Number(args.value('limit')) : undefined;
  if (limit !== undefined && !(Number.isInteger(limit) && limit >= 1 && limit <= MAX_PAGE)) {
    throw new UsageError(`\`--limit\` must be a whole number from 1 to ${MAX_PAGE}`);
  }
  return { limit, after: args.value('after') };
}
