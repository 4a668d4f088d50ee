// Does one of these jobs, once its parent says go, and sends back the result.
import { rmSync, writeFileSync, writeSync } from 'node:fs';
import { newRun } from '../../workflow-engine/test/runs.ts';
import { sqliteStore } from '../src/index.ts';

const [job, file] = process.argv.slice(2);
const store = sqliteStore(file, { lockTimeout: '1m' });

function failureOf(action) {
  try {
    action();
  } catch ({ code, message }) {
    return { code, message };
  }
}

function writeUntilItFails() {
  store.create(newRun('r'));
  let committed = 1;
  const failure = failureOf(() => {
    for (; committed < 10_000; committed += 2) {
      store.commit('r', 1, { from: committed, entries: ['x'.repeat(3000), 'y'] });
    }
  });
  return { committed, failure };
}

const jobs = {
  loaded() {
    const isLoaded = () => process.moduleLoadList.some((name) => name.includes('sqlite'));
    const before = isLoaded();
    store.create(newRun('r'));
    return { before, after: isLoaded() };
  },

  compete() {
    const won = [];
    const secret = store.secret();
    for (let round = 0; round < 100; round++) {
      const id = `r${round}`;
      const run = newRun(id, { leaseMs: 0, tickets: [{ id, body: '', inboxes: [] }] });
      if (store.create(run) === 'created') won.push(`create ${id}`);
      if (store.claim(id, 600_000)) won.push(`claim ${id}`);
      if (store.answer(id, `${process.pid}`).first) won.push(`answer ${id}`);
      won.push(`count ${store.count('key', 600_000).count}`);
    }
    return { secret, won };
  },

  writeForever() {
    store.create(newRun('r'));
    for (let from = store.entries('r', 0).length; ; from += 2) {
      store.commit('r', 1, { from, entries: [`${from}`, `${from + 1}`] });
      writeSync(1, `${from + 2}\n`);
    }
  },

  outgrowLimit: writeUntilItFails,

  fillDisk() {
    writeFileSync(`${file}.ballast`, Buffer.alloc(300_000));
    const { committed, failure } = writeUntilItFails();
    const kept = store.entries('r', 0).length;
    rmSync(`${file}.ballast`);
    store.commit('r', 1, { from: committed, entries: ['after'] });
    return { committed, failure, kept, last: store.entries('r', committed) };
  },

  writeAsPlainUser() {
    // Permissions do not bind root.
    if (process.getuid() === 0) process.setuid(65534);
    return [failureOf(() => store.create(newRun('new'))), failureOf(() => store.secret())];
  },
};

process.once('message', () => process.send(jobs[job](), () => process.disconnect()));
process.send('ready');
