export { type OtelOptions, otelListener } from './listener.ts';
