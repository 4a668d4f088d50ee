import { defineConfig, sqliteStore } from 'beddel/server';
import { dataFile } from './src/database.ts';
import { files } from './src/files.ts';
import { identify } from './src/identify.ts';
import { chooseModel } from './src/model/choose-model.ts';
import * as orders from './src/shop/orders.ts';
import { refund } from './src/shop/refund.ts';
import { keepEvent } from './src/traces.ts';

/** For the route and the `beddel` command alike. */
export default defineConfig({
  ...files,
  modules: [refund],
  targets: { './orders.ts': orders },
  models: { desk: chooseModel().model },
  store: sqliteStore(dataFile('runs.db')),
  identify,
  onEvent: keepEvent,
});
