// Runs the `next` command with telemetry off, and on loopback unless HOST says otherwise.
process.env.NEXT_TELEMETRY_DISABLED = '1';
const [, , command] = process.argv;
if (command === 'dev' || command === 'start') {
  process.argv.splice(3, 0, '--hostname', process.env.HOST || '127.0.0.1');
}
await import('next/dist/bin/next');

export {};
