import type { StepType } from '../contract/step-type.ts';
import { approval } from './approval.ts';
import { callAgent } from './call-agent.ts';
import { foreach } from './foreach.ts';
import { loop } from './loop.ts';
import { moduleStep } from './module.ts';
import { outputGenerator } from './output-generator.ts';
import { parallel } from './parallel.ts';
import { sleep } from './sleep.ts';
import { switchStep } from './switch.ts';

export const BUILT_IN_STEPS: readonly StepType[] = [
  outputGenerator,
  moduleStep,
  callAgent,
  switchStep,
  parallel,
  foreach,
  loop,
  approval,
  sleep,
].map((type) => ({ ...type, editsNothing: true }));
