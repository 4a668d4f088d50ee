import { withBeddel } from 'beddel/server';
import type { NextConfig } from 'next';
import { files } from './src/files.ts';

const config: NextConfig = {
  // Without these two, `next dev` writes an AGENTS.md into the app.
  agentRules: false,
  experimental: { agentUpgrade: false },
  // The page polls these, which would fill the log of `next dev`.
  logging: { incomingRequests: { ignore: [/^\/api\//] } },
  poweredByHeader: false,
};

export default withBeddel(config, files);
