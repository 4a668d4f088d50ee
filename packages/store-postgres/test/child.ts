// Uses a store, again once its input ends, and never closes it. Then says what keeps the process alive.
import { once } from 'node:events';
import { postgresStore } from '../src/index.ts';

const [url, schema] = process.argv.slice(2);
const store = postgresStore(url, { schema });
await store.run('r');
console.log('connected');
await once(process.stdin.resume(), 'end');
await store.run('r');
console.log(JSON.stringify(process.getActiveResourcesInfo().filter((kind) => /TCP|Timeout/.test(kind))));
