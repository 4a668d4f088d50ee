import { fileURLToPath } from 'node:url';
import { ModuleError } from '@beddel/core-executor';
import { CasePlayer } from '@beddel/workflow-engine/cases';
import { withDefaults } from '../defaults/with-defaults.ts';
import type { BeddelOptions } from '../options.ts';
import { describeDifferences } from './describe.ts';

export interface TestCaseSettings {
  /** Accepts what has changed, by writing the file anew. */
  update?: boolean | undefined;
}

/** Replays a recorded case against an app's agents, as `beddel test` does. Rejects with a diff if anything has changed. */
export async function testCase(
  file: string | URL,
  options: BeddelOptions = {},
  settings: TestCaseSettings = {},
): Promise<void> {
  const path = typeof file === 'string' ? file : fileURLToPath(file);
  const { status, differences } = await new CasePlayer(withDefaults(options)).replay(path, settings);
  if (status === 'passed' || status === 'updated') return;
  const [code, advice] =
    status === 'stale'
      ? ['CASE_STALE', 'Only a new recording can accept this: `beddel run <agent> --record <file>`.']
      : [
          'CASE_CHANGED',
          'If this is intended, accept it with `beddel test --update`, or `{ update: true }`.',
        ];
  const lines = [`${path} no longer matches its agent.`, '', ...describeDifferences(differences), advice];
  throw new ModuleError(code, lines.join('\n'));
}
