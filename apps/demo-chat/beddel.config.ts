import { defineConfig } from 'beddel/server';
import { files } from './src/files.ts';
import { identify } from './src/identify.ts';
import { chooseModel } from './src/model/choose-model.ts';
import * as orders from './src/shop/orders.ts';
import { refundOrder, sendMoneyBack } from './src/shop/refunds.ts';

export default defineConfig({
  ...files,
  modules: [refundOrder, sendMoneyBack],
  targets: { './orders.ts': orders },
  models: { desk: chooseModel().model },
  identify,
  // The page reads a denial's rule from the trace. A trace holds prompts and results, so it is for staff alone.
  trace: (identity) => identity.type === 'staff',
});
