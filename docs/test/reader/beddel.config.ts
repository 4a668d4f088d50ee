import { defineConfig } from 'beddel';
import { getOrder, price, refund } from './src/shop.ts';

export default defineConfig({ modules: [getOrder, price, refund] });
