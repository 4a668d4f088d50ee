import { dirname } from 'node:path';
import type { YamlDocument } from '@beddel/yaml-source';
import type { ParsedYaml } from '../contract/agent-file.ts';
import type { BeddelOptions, RespondOptions } from '../contract/app.ts';
import { agentIdOf } from '../load/agent-files.ts';
import type { Program } from '../load/library.ts';
import { documentFor } from '../load/load-yaml.ts';
import { Dispatcher } from './dispatcher.ts';

/** Runs one agent that is already in hand. The agents that it calls are beside its file, or in `agentsPath`. */
export class WorkflowExecutor {
  readonly #dispatcher: Dispatcher;
  readonly #document: YamlDocument;
  #program: Program | undefined;

  constructor(yaml: ParsedYaml, options: BeddelOptions = {}) {
    const { document, fromFile } = documentFor(yaml);
    this.#document = document;
    this.#dispatcher = new Dispatcher({
      // One is often made for each request, so the runs that it leaves waiting are the app's to continue.
      scheduler: {},
      ...options,
      agentsPath: options.agentsPath ?? (fromFile ? dirname(document.file) : undefined),
    });
  }

  /** Gives a `Response` as soon as a step streams, and otherwise the agent's result. */
  async execute(
    input: unknown = {},
    options: RespondOptions = {},
  ): Promise<Response | Record<string, unknown>> {
    const library = await this.#dispatcher.engine.library();
    this.#program ??= library.loadDocument(agentIdOf(this.#document.file), this.#document, false);
    return (await this.#dispatcher.serve(this.#program, input, options)) as
      | Response
      | Record<string, unknown>;
  }
}
