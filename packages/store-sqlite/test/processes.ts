import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const script = fileURLToPath(new URL('./child.ts', import.meta.url));

/** Starts child.ts, under the `wrapper` command if one is given, and waits until it has loaded. */
export async function startJob(job, file, wrapper = []) {
  const [command, ...args] = [...wrapper, process.execPath, script, job, file];
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const closed = once(child, 'close');
  const nextMessage = async () => {
    const died = closed.then((how) => Promise.reject(new Error(`${job} ended with ${how}`)));
    return (await Promise.race([once(child, 'message'), died]))[0];
  };
  await nextMessage();
  return {
    child,
    closed,
    async go() {
      child.send('go');
      const result = await nextMessage();
      await once(child, 'exit');
      return result;
    },
  };
}

export const runJob = async (job, file, wrapper = []) => (await startJob(job, file, wrapper)).go();
