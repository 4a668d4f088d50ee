import { type BeddelHandler, createBeddelHandler } from 'beddel/server';
import config from '../beddel.config.ts';

export const handler: BeddelHandler = createBeddelHandler(config);
