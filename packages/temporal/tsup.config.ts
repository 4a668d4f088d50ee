import { defineConfig } from 'tsup';
import { base } from '../../tsup.base.ts';

// `workflows` is no export: the worker hands its path to Temporal's bundler.
export default defineConfig({ ...base, entry: ['src/index.ts', 'src/worker.ts', 'src/workflows.ts'] });
