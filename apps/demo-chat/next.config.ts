import { withBeddel } from 'beddel/server';
import type { NextConfig } from 'next';
import { files } from './src/files.ts';

const config: NextConfig = {
  agentRules: false,
  poweredByHeader: false,
};

export default withBeddel(config, files);
