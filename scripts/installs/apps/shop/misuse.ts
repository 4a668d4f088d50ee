// Compiled and never run. Were an installed type to turn into `any`, these would stop being errors.
import { createBeddel, module, Type } from 'beddel';
import type { Identity } from 'beddel/client';
import { createBeddelHandler } from 'beddel/server';
import { scriptedModel } from 'beddel/testing';

module({
  id: 'shop.price',
  inputSchema: Type.Object({ bags: Type.Integer() }),
  outputSchema: Type.Object({ total: Type.Number() }),
  // @ts-expect-error The input has no `boxes`.
  execute: ({ boxes }) => ({ total: boxes }),
});

// @ts-expect-error A path is text.
createBeddel({ agentsPath: 1 });
// @ts-expect-error Origins come as a list.
createBeddelHandler({ allowedOrigins: true });
// @ts-expect-error A turn's text is text.
scriptedModel([{ text: 1 }]);
// @ts-expect-error An identity is an object.
export const identity: Identity = 'u7';
