// Runs the `*.services.test.ts` files against real servers. Its arguments go to vitest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { missingPrograms } from './programs.ts';
import { type Services, withServices } from './with-services.ts';

const missing: string[] = missingPrograms();
if (missing.length > 0) {
  console.error([...missing, 'On Debian, scripts/services/install.sh installs them all.'].join('\n'));
  process.exit(1);
}

// A signal ends the tests and not this process, which still has the servers to stop.
const interrupt: AbortController = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interrupt.abort());

async function runTests(services: Services): Promise<number> {
  if (interrupt.signal.aborted) return 1;
  const config = fileURLToPath(new URL('./vitest.config.ts', import.meta.url));
  const env = { ...process.env, BEDDEL_TEST_SERVICES: JSON.stringify(services) };
  const vitest = spawn('vitest', ['run', '--config', config, ...process.argv.slice(2)], {
    env,
    stdio: 'inherit',
  });
  interrupt.signal.addEventListener('abort', () => vitest.kill());
  const [code] = await once(vitest, 'exit');
  return code ?? 1;
}

process.exitCode = await withServices(runTests);
