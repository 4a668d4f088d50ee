import { type Path, readPath } from '@beddel/yaml-source';
import type { BlockNode, StepNode } from '../check/checked.ts';
import type { Agent } from '../load/agent.ts';

/** An arrow that has left a node, and has yet to be given the next. */
interface Exit {
  readonly from: string;
  readonly label?: string;
}

/** An agent as a Mermaid flowchart. Solid arrows are the order of its steps, dotted ones the calls that they make. */
export function toMermaid(agent: Agent): string {
  const chart = new Chart(agent);
  chart.lines.push(`start([${label(agent.id)}])`);
  const exits = chart.sequence(agent.checked?.workflow.steps ?? [], [{ from: 'start' }]);
  chart.lines.push('finish(["return"])');
  chart.connect(exits, 'finish');
  for (const [id, node] of chart.callees) chart.lines.push(`${node}[[${label(id)}]]`);
  // Arrows come last, because one that is written inside a subgraph pulls both its ends into it.
  return `flowchart TD\n${[...chart.lines, ...chart.arrows].map((line) => `  ${line}\n`).join('')}`;
}

class Chart {
  readonly lines: string[] = [];
  readonly arrows: string[] = [];
  readonly callees: Map<string, string> = new Map();
  readonly #agent: Agent;

  constructor(agent: Agent) {
    this.#agent = agent;
  }

  connect(exits: readonly Exit[], to: string): void {
    for (const exit of exits)
      this.arrows.push(`${exit.from} -->${exit.label ? `|${label(exit.label)}|` : ''} ${to}`);
  }

  sequence(steps: readonly StepNode[], entries: readonly Exit[]): readonly Exit[] {
    return steps.reduce((exits, step) => this.#step(step, exits), entries);
  }

  #step(step: StepNode, entries: readonly Exit[]): readonly Exit[] {
    const { slot, type, path } = step.outline;
    const node = `s${slot}`;
    const text = label(step.id, type, this.#written('if', [...path, 'if']));
    const [block] = step.blocks;
    this.connect(entries, node);
    if (block?.kind === 'branch') {
      this.lines.push(`${node}{${text}}`);
      return this.#branches(node, step.blocks);
    }
    if (block) this.#group(node, step, block);
    else this.lines.push(`${node}[${text}]`);

    for (const { callee, asTool } of step.calls) {
      const target = this.callees.get(callee.id) ?? `c${this.callees.size}`;
      this.callees.set(callee.id, target);
      this.arrows.push(`${node} -.->${asTool ? '|tool|' : ''} ${target}`);
    }
    return [{ from: node }];
  }

  #branches(node: string, blocks: readonly BlockNode[]): Exit[] {
    const tests = blocks.map(({ path }) =>
      path.at(-1) === 'default' ? undefined : this.#written('if', [...path.slice(0, -1), 'if']),
    );
    const exits = blocks.flatMap(({ steps }, index) =>
      this.sequence(steps, [{ from: node, label: tests[index] ?? 'otherwise' }]),
    );
    return tests.includes(undefined) ? exits : [...exits, { from: node, label: 'otherwise' }];
  }

  #group(node: string, { id, outline }: StepNode, block: BlockNode): void {
    const settings = ['items', 'until', 'max'].map((key) =>
      this.#written(key, [...outline.path, 'config', key]),
    );
    const title = [`${id}: ${outline.type}`, this.#written('if', [...outline.path, 'if']), ...settings];
    this.lines.push(`subgraph ${node} [${label(title.filter(Boolean).join(', '))}]`);
    const first = this.lines.length;
    if (block.kind === 'parallel') for (const branch of block.steps) this.#step(branch, []);
    else this.sequence(block.steps, []);
    this.lines.push(...this.lines.splice(first).map((line) => `  ${line}`), 'end');
  }

  #written(name: string, path: Path): string | undefined {
    const value = readPath(this.#agent.document.value, path);
    if (value === undefined || typeof value === 'object') return undefined;
    const text = String(value).trim();
    return `${name} ${text.startsWith('${{') ? text.slice(3, -2).trim() : text}`;
  }
}

/**
 * What Mermaid could take for syntax, HTML or Markdown. Even inside quotes it reads `direction LR` as a
 * statement, and `style…:#…;` as a colour.
 */
const SYNTAX = /["#$%&*<>\\`|]|:(?! )|(?<=direction) /g;
/** The middle of an icon, a formula or a line break, which it finds after decoding. */
const MARKUP = /(?<=fa[a-z]?:)(?=fa-)|(?<=\$)(?=\$)|(?<=\\)(?=n)/g;
const WORD_JOINER = '\u2060';

/** Lines as a quoted label that shows them as they are. */
function label(...lines: (string | undefined)[]): string {
  const escaped = lines
    .filter((line) => line !== undefined)
    .map((line) =>
      line
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .replace(MARKUP, WORD_JOINER)
        .replace(SYNTAX, (character) => `#${character.charCodeAt(0)};`),
    );
  return `"${escaped.join('<br>')}"`;
}
