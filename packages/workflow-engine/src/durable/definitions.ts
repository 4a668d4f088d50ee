import { ModuleError } from '@beddel/core-executor';
import type { RunStore } from '../contract/store.ts';
import type { Definition } from '../journal/entries.ts';
import type { AgentSource } from '../load/agent-files.ts';
import { Library, type Program } from '../load/library.ts';
import { digest } from '../values/owner.ts';

/** How many definitions are kept beyond one for each of the app's agents. */
const SPARE = 100;

/** A run keeps the files that it began with, whatever becomes of them. */
export class Definitions {
  readonly #written: WeakMap<Program, { id: string; text: string }> = new WeakMap();
  /** As promises, so that runs which wake together share one load. */
  readonly #loaded: Map<string, Promise<Program>> = new Map();

  /** The program as a store keeps it, under a hash of itself. */
  pin(program: Program): { id: string; text: string } {
    let pinned = this.#written.get(program);
    if (!pinned) {
      const files: Definition = program.agents.map(({ id, document }) => ({
        id,
        file: document.file,
        text: document.text || JSON.stringify(document.value),
      }));
      const text = JSON.stringify(files);
      pinned = { id: digest(text), text };
      this.#written.set(program, pinned);
    }
    return pinned;
  }

  /** Loads a stored definition against the modules, tools and step types of today. */
  async load(id: string, store: RunStore, { catalog }: Library): Promise<Program> {
    const kept = this.#loaded.get(id);
    if (kept) return kept;
    const { size } = this.#loaded;
    if (size >= SPARE && size >= SPARE + catalog.agents.names().length) this.#loaded.clear();
    const program = readProgram(id, store, catalog);
    this.#loaded.set(id, program);
    // What it lacked may be there by the next wake.
    program.catch(() => this.#loaded.delete(id));
    return program;
  }
}

async function readProgram(id: string, store: RunStore, catalog: Library['catalog']): Promise<Program> {
  const text = await store.definition(id);
  if (text === undefined) throw new ModuleError('STORE_FAILED', `The store has lost the definition ${id}.`);
  const files: Definition = JSON.parse(text);
  const source: AgentSource = {
    name: 'the store',
    ids: () => files.map((file) => file.id),
    read: (agentId) => files.find((file) => file.id === agentId),
    isCurrent: () => true,
  };
  return new Library(source, { ...catalog, acl: undefined }, false).load(files[0]?.id ?? '', false);
}
