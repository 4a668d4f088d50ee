import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, posix, sep } from 'node:path';
import { inspect } from '../../app.ts';
import type { Arguments } from '../arguments/command.ts';
import { EXIT, UsageError } from '../exit.ts';
import { leftToDo } from '../init/left-to-do.ts';
import { findNextApp, firstOf, type NextApp } from '../init/next-app.ts';
import { agentText, configText, ENDPOINT, routeText, SCHEMA_FILE } from '../init/templates.ts';
import { findConfig, loadConfig } from '../project/config.ts';
import { printLines } from '../terminal/report.ts';
import { suggest } from '../terminal/suggest.ts';

/** Adds only what is missing, so it may be run again. A config that is there decides where the agent goes. */
export async function init(args: Arguments): Promise<number> {
  const app = findNextApp();
  const ownConfig = findConfig(args);
  const loaded = await loadConfig(args);
  const configFile = ownConfig ?? `beddel.config.${app.typescript ? 'ts' : 'mjs'}`;
  const agentsPath = ownConfig ? (await inspect(loaded)).agentsPath : `${app.root}agents`;
  const options = { ...loaded, agentsPath };

  add(configFile, configText(agentsPath));
  const agent = posix.join(agentsPath, 'assistant');
  const agentFile = firstOf(agent, ['yaml', 'yml']) ?? `${agent}.yaml`;
  const agentIsNew = add(agentFile, agentText(agentFile));
  const route =
    findRoute(app) ?? `${app.root}app/${ENDPOINT}/[[...path]]/route.${app.typescript ? 'ts' : 'js'}`;
  add(route, routeText(route, configFile));
  add(SCHEMA_FILE, `${JSON.stringify((await inspect(options)).editorSchema(), null, 2)}\n`);

  const steps = leftToDo(app, options, configFile);
  printLines(['', steps.length > 0 ? 'Left to do:' : 'Nothing is left to do.']);
  for (const [index, [sentence, ...lines]] of steps.entries())
    printLines(['', `${index + 1}. ${sentence}`, ...lines.map((line) => `     ${line}`)]);
  if (agentIsNew)
    printLines([
      '',
      'To try the agent:',
      `  ${suggest(args, 'run', 'assistant', '--input', '{"messages": "What is 17 * 23?"}')}`,
    ]);
  return EXIT.ok;
}

/** A route that answers at the endpoint already. Next.js refuses to build with a second one. */
function findRoute({ root }: NextApp): string | undefined {
  const folder = `${root}app/${ENDPOINT}`;
  const inside = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const found = inside
    .map((name) => name.replaceAll(sep, '/'))
    .find((name) => /^(?:\[[^/]*\]\/)?route\.[jt]sx?$/.test(name));
  const pages = `${root}pages/${ENDPOINT}`;
  return found
    ? `${folder}/${found}`
    : (firstOf(pages, ['ts', 'js']) ?? firstOf(`${pages}/index`, ['ts', 'js']));
}

/** Gives whether the file is new. */
function add(file: string, text: string): boolean {
  if (existsSync(file)) {
    printLines([`kept     ${file}`]);
    return false;
  }
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    throw new UsageError(`cannot write ${file}: ${(error as Error).message}`);
  }
  printLines([`created  ${file}`]);
  return true;
}
