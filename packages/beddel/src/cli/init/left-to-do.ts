import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { BeddelHandlerOptions } from '../../options.ts';
import { type NextApp, textOf } from './next-app.ts';
import { ENDPOINT } from './templates.ts';

const KEYS: readonly string[] = ['GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY'];

/** The edits to the app's own files that are still missing, each as a sentence and the lines to paste. */
export function leftToDo(app: NextApp, options: BeddelHandlerOptions, configFile: string): string[][] {
  const steps: string[][] = [];
  if (!app.dependencies.includes('beddel'))
    steps.push([
      'Add `beddel` to the dependencies in package.json, as its README shows. The route imports it.',
    ]);
  if (!textOf(app.configFile).includes('withBeddel')) steps.push(wrapping(app, options));
  if (!ignoresStore('.'))
    steps.push(['Add this line to .gitignore. That folder will hold stored runs and their key.', '.beddel/']);
  if (!options.providers?.google && !KEYS.some((name) => process.env[name]))
    steps.push([
      `Put a Gemini key in .env.local, or name another provider in ${configFile}.`,
      `${KEYS[0]}=…`,
    ]);
  if (!options.identify)
    steps.push([
      `Before you deploy, set \`identify\` in ${configFile}. Until then anyone can call /${ENDPOINT}.`,
    ]);
  return steps;
}

function wrapping(
  { configFile, typescript }: NextApp,
  { agentsPath, bindings, acl }: BeddelHandlerOptions,
): string[] {
  const paths = Object.entries({ agentsPath, bindings, acl }).flatMap(([name, path]) =>
    path === undefined ? [] : `${name}: ${JSON.stringify(path)}`,
  );
  const text = textOf(configFile);
  const exported = /^(?:export default|module\.exports =) (\w+);?\r?$/m.exec(text)?.[1];
  const wrapped = `withBeddel(${configFile ? (exported ?? '/* what it exports now */') : '{}'}, { ${paths.join(', ')} });`;
  const action = configFile
    ? `Wrap the export of ${configFile}`
    : `Create next.config.${typescript ? 'ts' : 'mjs'}`;
  return [
    `${action}, or a standalone or serverless build leaves the agents out.`,
    ...(text.includes('module.exports')
      ? ['const { withBeddel } = require("beddel/server");', `module.exports = ${wrapped}`]
      : ['import { withBeddel } from "beddel/server";', `export default ${wrapped}`]),
  ];
}

/** Looks in each .gitignore up to the repository's root. Above the app, a pattern that begins with `/` is not the app's. */
function ignoresStore(folder: string): boolean {
  const pattern = folder === '.' ? /^(?:\/|\*\*\/)?\.beddel\b/m : /^(?:\*\*\/)?\.beddel\/?\r?$/m;
  if (pattern.test(textOf(join(folder, '.gitignore')))) return true;
  const above = dirname(resolve(folder));
  return above !== resolve(folder) && !existsSync(join(folder, '.git')) && ignoresStore(above);
}
