import { withBeddel } from 'beddel/server';
import type { NextConfig } from 'next';
import { files } from './src/files.ts';

const config: NextConfig = {
  // Without these two, `next dev` writes an AGENTS.md into the app.
  agentRules: false,
  experimental: { agentUpgrade: false },
  poweredByHeader: false,
};

export default withBeddel(config, files);
