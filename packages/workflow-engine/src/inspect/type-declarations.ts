import type { Agent } from '../load/agent.ts';
import { type ObjectShape, optionsOf, type Shape, type SingleShape } from '../shapes/shape.ts';

const HEADER = '// Written by `beddel types` from the agent files. Run it again after changing one.';
/** An object literal may have further fields, and a value whose type is an interface fits too. */
const OPEN = 'type Open<Fields> = Fields | (Fields & Record<string, unknown>);';
/** A type that uses another twice, many times over, doubles each time. Past this length it is `unknown`. */
const MAX_LENGTH = 200_000;

/** A declaration file that gives `app.run` each agent's input and result. */
export function toTypeDeclarations(agents: readonly Agent[]): string {
  const inputs = new Printer('input');
  const results = new Printer('result');
  const entries = agents.map(({ id, callee }) => {
    const members = [`input: ${inputs.print(callee.input)};`, `result: ${results.print(callee.result)};`];
    return `${key(id)}: ${braces(members)};`;
  });
  const declaration = `declare global ${braces([`interface BeddelAgents ${braces(entries)}`])}`;
  return `${[HEADER, 'export {};', ...(inputs.usesOpen ? [OPEN] : []), declaration].join('\n\n')}\n`;
}

class Printer {
  usesOpen = false;
  /** An input's type takes all that the agent would, and a result's is as easy to read from as it can be. */
  readonly #side: 'input' | 'result';
  readonly #printed: Map<Shape, string> = new Map();

  constructor(side: 'input' | 'result') {
    this.#side = side;
  }

  print(shape: Shape): string {
    let text = this.#printed.get(shape);
    if (text === undefined) {
      text = [...new Set(optionsOf(shape).flatMap((option) => this.#single(option)))].join(' | ');
      if (text === '' || text.length > MAX_LENGTH) text = 'unknown';
      this.#printed.set(shape, text);
    }
    return text;
  }

  #single(shape: SingleShape): string | string[] {
    if (shape.sealed) return this.print(shape.sealed);
    if (shape.kind === 'object') return this.#object(shape);
    if (shape.kind === 'list')
      return `${this.#side === 'input' ? 'ReadonlyArray' : 'Array'}<${this.print(shape.item)}>`;
    return shape.values?.map((value) => JSON.stringify(value)) ?? shape.kind;
  }

  #object({ fields, rest }: ObjectShape): string {
    const isInput = this.#side === 'input';
    if (fields.size === 0) {
      // A value whose type is an interface fits `object`, and does not fit an index signature.
      if (isInput && rest?.kind === 'unknown') return 'object';
      return `Record<string, ${rest ? this.print(rest) : 'undefined'}>`;
    }
    const members = [...fields].map(
      ([name, { shape, optional }]) => `${key(name)}${optional ? '?' : ''}: ${this.print(shape)};`,
    );
    if (!rest) return braces(members);
    if (!isInput) return braces([...members, '[key: string]: unknown;']);
    this.usesOpen = true;
    return `Open<${braces(members)}>`;
  }
}

function key(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name);
}

function braces(members: readonly string[]): string {
  return `{${members.map((member) => `\n${member}`.replaceAll('\n', '\n  ')).join('')}\n}`;
}
