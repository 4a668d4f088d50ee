import { defineConfig } from 'beddel';
import { listInbox } from './src/inbox.ts';
import { scriptedReader } from './src/reader.ts';

export default defineConfig({
  agentsPath: `${import.meta.dirname}/agents`,
  modules: [listInbox],
  models: { reader: scriptedReader() },
});
