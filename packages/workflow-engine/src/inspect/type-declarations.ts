import type { Agent } from '../load/agent.ts';
import { type ObjectShape, optionsOf, type Shape, type SingleShape } from '../shapes/shape.ts';

const HEADER = '// Written by `beddel types` from the agent files. Run it again after changing one.';

/** A declaration file that gives `app.run` each agent's input and result. */
export function toTypeDeclarations(agents: readonly Agent[]): string {
  const entries = agents.map(
    ({ id, callee }) =>
      `    ${key(id)}: {\n      input: ${print(callee.input, 3, true)};\n      result: ${print(callee.result, 3, false)};\n    };\n`,
  );
  return `${HEADER}\n\nexport {};\n\ndeclare global {\n  interface BeddelAgents {\n${entries.join('')}  }\n}\n`;
}

function key(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name);
}

function print(shape: Shape, depth: number, given: boolean): string {
  if (shape.kind === 'unknown') return 'unknown';
  return [...new Set(optionsOf(shape).flatMap((option) => printSingle(option, depth, given)))].join(' | ');
}

function printSingle(shape: SingleShape, depth: number, given: boolean): string | string[] {
  if (shape.kind === 'object') return printObject(shape, depth, given);
  if (shape.kind === 'list')
    return `${given ? 'ReadonlyArray' : 'Array'}<${print(shape.item, depth, given)}>`;
  return shape.values?.map((value) => JSON.stringify(value)) ?? shape.kind;
}

function printObject({ fields, rest }: ObjectShape, depth: number, given: boolean): string {
  // A value whose type is an interface fits `object`, and does not fit an index signature.
  if (fields.size === 0 && given && rest?.kind === 'unknown') return 'object';
  if (fields.size === 0) return `Record<string, ${rest ? print(rest, depth, given) : 'undefined'}>`;
  const members = [...fields].map(
    ([name, { shape, optional }]) => `${key(name)}${optional ? '?' : ''}: ${print(shape, depth + 1, given)};`,
  );
  if (rest) members.push('[key: string]: unknown;');
  const indent = '  '.repeat(depth);
  return `{\n${members.map((member) => `${indent}  ${member}\n`).join('')}${indent}}`;
}
