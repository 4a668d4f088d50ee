import { dirname, relative, sep } from 'node:path';

export const SCHEMA_FILE = 'beddel.schema.json';
export const ENDPOINT = 'api/beddel/chat';

export function agentText(file: string): string {
  return `# yaml-language-server: $schema=${wayTo(SCHEMA_FILE, file)}
metadata: { name: Assistant, version: "1.0.0" }
workflow:
  - id: answer
    type: chat
    config:
      system: You are a helpful assistant. Use the calculator for arithmetic.
      messages: $input.messages
      tools: [calculator]
`;
}

export function configText(agentsPath: string): string {
  return `import { defineConfig } from "beddel/server";

// The options of the route and of the \`beddel\` command.
export default defineConfig({
  agentsPath: ${JSON.stringify(agentsPath)},
});
`;
}

export function routeText(file: string, configFile: string): string {
  return `import { createBeddelHandler } from "beddel/server";
import config from ${JSON.stringify(wayTo(configFile, file).replace(/\.ts$/, ''))};

const handler = createBeddelHandler(config);

export { handler as DELETE, handler as GET, handler as POST };
`;
}

function wayTo(target: string, from: string): string {
  const way = relative(dirname(from), target).replaceAll(sep, '/');
  return way.startsWith('../') ? way : `./${way}`;
}
