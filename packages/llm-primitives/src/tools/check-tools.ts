import type { Callee, StepSite, ToolDescription, Value } from '@beddel/workflow-engine';
import { providerSafeName } from '../messages/tool-identifiers.ts';
import type { OfferedTool } from '../models/turn.ts';
import { offerOf, offerOfJson, type ToolDefinition } from './offer.ts';

export interface CheckedTool {
  /** As the agent's file and the client call it. */
  readonly name: string;
  readonly callee: Callee;
  /** Made when the step first runs, since a check has no use for it; or from what the tool has just said of itself. */
  offer(described?: ToolDescription): OfferedTool;
  /** The fields under `with`, and what fills them. */
  readonly pinned: readonly string[];
  readonly values: Value | undefined;
}

/** A step's tools, by the names that the model knows them by. */
export type Toolbox = ReadonlyMap<string, CheckedTool>;

export function checkTools(site: StepSite<{ tools?: ToolDefinition[] }>): Toolbox {
  const toolbox = new Map<string, CheckedTool>();
  for (const [index, written] of (site.config.tools ?? []).entries()) {
    const {
      name,
      description,
      with: pins,
    } = typeof written === 'string' ? { name: written } : (written ?? {});
    const path = typeof written === 'string' ? ['tools', index] : ['tools', index, 'name'];
    const callee = site.tool(path);
    const values =
      pins && site.value(['tools', index, 'with'], { expects: callee?.input, partial: true, env: true });
    if (!callee || name === undefined) continue;

    const pinned = Object.keys(pins ?? {});
    const safeName = providerSafeName(name);
    const rival = toolbox.get(safeName)?.name;
    let made: OfferedTool | undefined;
    const offer: CheckedTool['offer'] = (described) => {
      if (described)
        return offerOfJson(name, description ?? described.description, described.inputSchema, pinned);
      made ??= offerOf(name, description ?? callee.module.description, callee.module.inputSchema, pinned);
      return made;
    };
    if (rival === undefined) {
      toolbox.set(safeName, { name, callee, offer, pinned, values });
    } else if (rival === name) {
      site.report(path, 'duplicate-tool', `the tool \`${name}\` is listed twice`, 'remove one');
    } else {
      const message = `a model would know both \`${rival}\` and \`${name}\` as \`${safeName}\``;
      site.report(
        path,
        'duplicate-tool',
        message,
        'rename one: providers allow 64 letters, digits, `_` and `-`',
      );
    }
  }
  return toolbox;
}
