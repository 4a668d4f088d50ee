import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { toolServer } from './tools.ts';

serveStdio(() => toolServer());
// Like a server with a database connection, it does not stop when its input ends.
if (process.argv.includes('--stubborn')) setTimeout(() => {}, 30_000);
