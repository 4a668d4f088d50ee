import { DiagnosticError } from '@beddel/yaml-source';
import { readChoice } from '../arguments/choice.ts';
import type { Arguments } from '../arguments/command.ts';
import { EXIT } from '../exit.ts';
import { loadConfig } from '../project/config.ts';
import { diagnose, type Findings } from '../project/diagnose.ts';
import { FORMATS, type Format } from '../terminal/formats.ts';
import { count } from '../terminal/style.ts';

export async function check(args: Arguments): Promise<number> {
  const name = readChoice(args, 'format', [...FORMATS.keys()]) ?? 'text';
  const format = FORMATS.get(name) as Format;
  const [dir] = args.operands;
  const { agents, diagnostics } = await loadConfig(args).then(
    (options) => diagnose({ ...options, agentsPath: dir ?? options.agentsPath }),
    findingsIn,
  );
  process.stdout.write(format(diagnostics, process.stdout));

  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const warnings = diagnostics.length - errors;
  const found = `${count(errors, 'error')}${warnings > 0 ? `, ${count(warnings, 'warning')}` : ''}`;
  if (name !== 'json') process.stdout.write(`Checked ${count(agents, 'agent')}: ${found}.\n`);
  return errors > 0 ? EXIT.failed : EXIT.ok;
}

/** A config that loads its bindings or its ACL itself fails with their diagnostics, and leaves no agents to check. */
function findingsIn(error: Error): Findings {
  if (!DiagnosticError.isInstance(error.cause)) throw error;
  return { agents: 0, diagnostics: error.cause.diagnostics };
}
