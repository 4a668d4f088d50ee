import { llmSteps } from '@beddel/llm-primitives';
import { mcpSteps } from '@beddel/mcp';
import { AGENT_SCHEMA, STEP_SCHEMA } from '../../packages/workflow-engine/src/check/file-schema.ts';
import { BUILT_IN_STEPS } from '../../packages/workflow-engine/src/steps/built-in.ts';

const INTRODUCTION = `<!-- Generated from the step types' schemas. To update it: pnpm exec vitest run docs/reference --update -->

# Reference

Every key of an agent file. [Agents](agents.md) explains the language, [Models](models.md) the \`llm\` step, and [MCP](mcp.md) the \`mcp-tool\` step, which comes from \`@beddel/mcp\`. A key marked ✓ under "Computed" may hold a reference or an expression; the others are read as written.`;

type Row = string[];

const TYPE_NAMES: Record<string, string> = { string: 'text', array: 'list', integer: 'whole number' };

/** docs/reference.md, from the same schemas that the checker and the editor use. */
export function referencePage() {
  const sections = [
    INTRODUCTION,
    '## The file',
    table(rowsOf(AGENT_SCHEMA)),
    '## Every step',
    table(rowsOf(STEP_SCHEMA)),
    '## Step types',
    'These keys go under `config`.',
  ];
  const firstWith = new Map<string, { type: string; rows: Row[] }>();
  for (const { type, configSchema } of [...BUILT_IN_STEPS, ...llmSteps(), ...mcpSteps()]) {
    const { description, properties } = configSchema as any;
    const rows = rowsOf(configSchema);
    const keys = Object.keys(properties).join();
    const twin = firstWith.get(keys);
    const differing = rows.filter((row) => !twin?.rows.some((other) => other.join() === row.join()));
    sections.push(`### ${type}`, description);
    if (twin && differing.length < rows.length) {
      sections.push(`Its keys are those of \`${twin.type}\`, except for:`, table(differing));
    } else {
      firstWith.set(keys, { type, rows });
      sections.push(table(rows));
    }
  }
  return `${sections.join('\n\n')}\n`;
}

/** Padded as the formatter would. */
function table(rows: Row[]) {
  const head = ['Key', 'Type', 'Computed', 'Meaning'];
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column]!.length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`)
    .join('\n');
}

function rowsOf(schema: any, prefix = ''): Row[] {
  const own = Object.entries<any>(schema.properties ?? {}).flatMap(([key, inner]) => {
    if (!inner.description) throw new Error(`\`${prefix}${key}\` has no description`);
    const type = `${typeOf(inner)}${schema.required?.includes(key) ? ', required' : ''}`;
    const computed = isLiteral(inner) || prefix === 'metadata.' ? '' : '✓';
    const cells = [`\`${prefix}${key}\``, type, computed, inner.description];
    const row = cells.map((cell) => cell.replaceAll('|', '\\|'));
    return [row, ...rowsOf(inner, `${prefix}${key}.`)];
  });
  const inOptions = (schema.anyOf ?? []).map((option: any) => rowsOf(option, prefix));
  const inItems = schema.items ? rowsOf(schema.items, prefix.replace(/\.$/, '[].')) : [];
  return [...own, ...(inOptions.find((rows: Row[]) => rows.length > 0) ?? []), ...inItems];
}

function isLiteral(schema: any): boolean {
  return schema['x-literal'] === true || schema.anyOf?.every(isLiteral) === true;
}

function typeOf(schema: any): string {
  if (schema['x-steps']) return 'steps';
  if (schema['x-duration']) return 'duration';
  if (schema['x-names']) return `${schema['x-names']} name`;
  if (schema.enum) return schema.enum.map((value: string) => `\`${value}\``).join(', ');
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ');
  const names = [schema.type ?? 'any'].flat().map((name: string) => TYPE_NAMES[name] ?? name);
  const bounds = [
    schema.minimum === undefined ? '' : ` from ${schema.minimum}`,
    schema.maximum === undefined ? '' : ` to ${schema.maximum}`,
  ];
  return names.join(' or ') + bounds.join('');
}
