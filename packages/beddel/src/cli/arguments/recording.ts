import type { Recording } from '../project/recording.ts';
import type { Arguments } from './command.ts';

/** Only a command line with `--record` pays for loading the code of cases. */
export async function readRecording(args: Arguments): Promise<Recording | undefined> {
  const file = args.value('record');
  return file === undefined ? undefined : new (await import('../project/recording.ts')).Recording(file, args);
}
