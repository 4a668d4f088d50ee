import type { ACL } from '../access/acl.ts';
import type { Context } from '../context/context.ts';
import type { CallListener } from '../context/events.ts';
import type { Logger } from '../logger.ts';
import type { Module } from '../modules/module.ts';
import type { Deadlines } from './deadlines.ts';
import type { Limits } from './limits.ts';
import type { Middleware } from './middleware.ts';

/** An executor as its calls see it. It is replaced and never changed, so a call ends with the hooks that it began with. */
export interface Host {
  readonly acl: ACL | undefined;
  readonly limits: Limits;
  readonly logger: Logger;
  readonly deadlines: Deadlines;
  readonly middlewares: readonly Middleware[];
  readonly listeners: readonly CallListener[];
  call(target: string | Module, input: unknown, context: Context): Promise<unknown>;
}
