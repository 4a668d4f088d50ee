import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Diagnostic, DiagnosticError } from '@beddel/yaml-source';

export interface AgentFile {
  readonly file: string;
  readonly text: string;
}

/** Where agents come from. */
export interface AgentSource {
  /** Where they are, for a message. */
  readonly name: string;
  ids(): string[];
  /** Throws a `DiagnosticError` for an agent that exists but cannot be read. */
  read(id: string): AgentFile | undefined;
  /** Whether reading it again would give the same. */
  isCurrent(file: AgentFile): boolean;
}

/** Bindings, test cases and an editor's hidden files may share the folder. */
function isAgentFile(name: string): boolean {
  return /^[^.].*(?<!\.binding|\.case)\.ya?ml$/i.test(name);
}

function stemOf(name: string): string {
  return name.slice(0, name.lastIndexOf('.')).normalize();
}

export function agentIdOf(file: string): string {
  return basename(file).replace(/\.ya?ml$/i, '');
}

/** Undefined if there is no such file. */
export function readAgentFile(file: string, maxBytes: number): AgentFile | undefined {
  const stats = statSync(/* turbopackIgnore: true */ file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  const { size } = stats;
  if (size > maxBytes) {
    const message = `the file has ${size} bytes, and \`limits.yamlBytes\` is ${maxBytes}`;
    throw unreadable(file, { code: 'file-too-large', message, help: 'split it into several agents' });
  }
  return { file, text: readFileSync(/* turbopackIgnore: true */ file, 'utf8') };
}

function unreadable(file: string, problem: Pick<Diagnostic, 'code' | 'message' | 'help'>): DiagnosticError {
  return new DiagnosticError(
    [{ file, line: 1, column: 1, length: 0, severity: 'error', ...problem }],
    'AGENT_INVALID',
  );
}

/**
 * The agents of one folder. An id is looked up among the names that the folder lists and never joined
 * to a path, so it cannot leave the folder, nor reach a file by another spelling than the ACL knows.
 */
export class AgentFolder implements AgentSource {
  readonly name: string;
  readonly #maxBytes: number;
  #listing: Map<string, string[]> = new Map();

  constructor(folder: string, maxBytes: number) {
    this.name = folder;
    this.#maxBytes = maxBytes;
  }

  ids(): string[] {
    const names = this.#list().filter(isAgentFile).sort();
    return [...new Set(names.map(stemOf))];
  }

  read(id: string): AgentFile | undefined {
    const listed = this.#readListed(id);
    if (listed) return listed;
    this.#list();
    return this.#readListed(id);
  }

  isCurrent({ file, text }: AgentFile): boolean {
    // A file's time is too coarse to tell two quick saves apart.
    return readAgentFile(file, Number.POSITIVE_INFINITY)?.text === text;
  }

  #list(): string[] {
    const exists = statSync(/* turbopackIgnore: true */ this.name, { throwIfNoEntry: false })?.isDirectory();
    const names = exists ? readdirSync(/* turbopackIgnore: true */ this.name) : [];
    this.#listing = Map.groupBy(names, stemOf);
    return names;
  }

  #readListed(id: string): AgentFile | undefined {
    const names = this.#listing.get(id)?.filter(isAgentFile).sort() ?? [];
    const [found, twin] = names.flatMap(
      (name) => readAgentFile(join(/* turbopackIgnore: true */ this.name, name), this.#maxBytes) ?? [],
    );
    if (!found || !twin) return found;
    const message = `\`${basename(found.file)}\` and \`${basename(twin.file)}\` are both the agent \`${id}\``;
    throw unreadable(found.file, { code: 'duplicate-agent', message, help: 'rename or remove one' });
  }
}
