import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type JsonSchema, ModuleError } from '@beddel/core-executor';
import { isRecord } from '@beddel/core-executor/internal';
import {
  DiagnosticError,
  type Path,
  parseYaml,
  readPath,
  writeYaml,
  type YamlDocument,
  type YamlLimits,
} from '@beddel/yaml-source';
import { conform } from '../check/conform.ts';
import { Reporter } from '../check/reporter.ts';
import { shapeOf } from '../shapes/from-schema.ts';
import { decode, TAG } from '../values/codec.ts';
import { type Case, FORMAT, written } from './case.ts';

const LIMITS: YamlLimits = { yamlBytes: 64 * 1024 * 1024, yamlNodes: 10_000_000, depth: 280 };
const HEADING =
  '# A recorded run, which `beddel test` replays. `beddel test --update` writes this file anew.\n';

const TEXT = { type: 'string' } as const;
const TEXTS = { type: 'array', items: TEXT } as const;
const TEXT_OR_NULL = { type: ['string', 'null'] } as const;
const NUMBER = { type: 'number' } as const;
const only = (properties: Record<string, JsonSchema>, ...required: string[]): JsonSchema => ({
  type: 'object',
  additionalProperties: false,
  properties,
  required,
});

const ERROR = only({ code: TEXT, message: TEXT, details: { type: 'object' } }, 'code');
const PART = only({ text: TEXT, reasoning: TEXT, tool: TEXT, id: TEXT, input: {}, part: { type: 'object' } });
const DECISION = only({ approved: { type: 'boolean' }, by: TEXT_OR_NULL, comment: TEXT_OR_NULL }, 'approved');
const CALL = only(
  {
    at: TEXT,
    call: TEXT,
    input: {},
    request: {},
    approval: {},
    decision: { anyOf: [DECISION, { enum: ['expired'] }] },
    sleep: { enum: [true] },
    before: only({ input: {}, error: ERROR }),
    after: only({ output: {}, error: ERROR }),
    output: {},
    reply: { anyOf: [TEXT, { type: 'array', items: PART }] },
    finishReason: { enum: ['stop', 'length', 'tool-calls', 'other'] },
    usage: only({ inputTokens: NUMBER, outputTokens: NUMBER, totalTokens: NUMBER, estimated: {} }),
    error: ERROR,
    aborted: { enum: [true] },
  },
  'at',
);
const CASE = only(
  {
    format: {},
    agent: TEXT,
    runId: TEXT,
    chatId: TEXT,
    identity: only(
      { id: { ...TEXT, minLength: 1 }, type: TEXT, roles: TEXTS, attrs: { type: 'object' } },
      'id',
    ),
    input: {},
    calls: { type: 'array', items: CALL },
    timedOut: { type: 'array', items: only({ at: TEXT, of: TEXT }, 'at', 'of') },
    streamed: TEXTS,
    result: {},
    error: ERROR,
  },
  'agent',
);

/** Under any other name, a case in the agents' folder would be taken for an agent, or be written over one. */
export function isCaseFile(file: string): boolean {
  return /\.case\.ya?ml$/i.test(file);
}

export function writeCase(file: string, content: Case): void {
  const text = HEADING + writeYaml(content);
  if (Buffer.byteLength(text) > LIMITS.yamlBytes) throw tooLarge(file);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** Throws a `DiagnosticError` for a file that is no case, with the line of each flaw. */
export function readCase(file: string): { content: Case; document: YamlDocument } {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new ModuleError('CASE_NOT_FOUND', `There is no case file ${file}.`);
  if (stats.size > LIMITS.yamlBytes) throw tooLarge(file);
  const document = parseYaml(readFileSync(file, 'utf8'), { file, limits: LIMITS });
  const reporter = new Reporter(document);
  const content = document.value as Case;
  const stages = [
    () => checkFormat(reporter),
    () => conform(content, shapeOf(CASE), [], reporter, { verbatim: true }),
    () => checkCalls(content, reporter),
    () => checkTags(content, [], reporter),
  ];
  for (const stage of stages) {
    stage();
    if (reporter.diagnostics.length > 0) throw new DiagnosticError(reporter.diagnostics, 'CASE_INVALID');
  }
  return { content, document };
}

function tooLarge(file: string): ModuleError {
  return new ModuleError(
    'CASE_INVALID',
    `${file} is over the ${LIMITS.yamlBytes} bytes that a case may have.`,
  );
}

function checkFormat(reporter: Reporter): void {
  const format = readPath(reporter.document.value, ['format']);
  if (format === FORMAT) return;
  const [message, help] =
    typeof format === 'number' && format > FORMAT
      ? [
          `this case has format ${format}, and this release reads format ${FORMAT}`,
          'upgrade, or record it again',
        ]
      : [`a case must say \`format: ${FORMAT}\``, '`beddel run <agent> --record <file>` writes one'];
  reporter.error({ path: ['format'] }, 'case-format', message, help);
}

function checkCalls({ calls = [] }: Case, reporter: Reporter): void {
  const seen = new Set<string>();
  for (const [index, call] of calls.entries()) {
    const refuse = (key: string, message: string): void =>
      reporter.error(
        { path: ['calls', index, key], within: 'key' },
        'conflicting-keys',
        message,
        'remove one',
      );
    if (seen.has(call.at)) refuse('at', `two calls are at \`${call.at}\``);
    seen.add(call.at);
    const [answer, second] = ['output', 'reply', 'error', 'aborted'].filter((key) => key in call);
    if (second) refuse(second, `\`${answer}\` and \`${second}\` exclude each other`);
    for (const [position, part] of (Array.isArray(call.reply) ? call.reply : []).entries()) {
      if (['text', 'reasoning', 'tool', 'part'].filter((key) => key in part).length === 1) continue;
      const message = 'a part of a reply has one of `text`, `reasoning`, `tool` and `part`';
      reporter.error({ path: ['calls', index, 'reply', position] }, 'invalid-value', message);
    }
  }
}

function checkTags(value: unknown, path: Path, reporter: Reporter): void {
  if (isRecord(value) && Object.hasOwn(value, TAG) && !isEncoded(value)) {
    const help = `it marks a date, bigint, number, bytes, buffer, map, set or object, whose \`value\` must fit`;
    reporter.error({ path: [...path, TAG] }, 'invalid-value', `this \`${TAG}\` value cannot be read`, help);
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, part] of Array.isArray(value) ? value.entries() : Object.entries(value))
      checkTags(part, [...path, key], reporter);
  }
}

/** Whether it is what the journal's codec writes. One that reads an environment variable never comes back the same. */
function isEncoded(tagged: Record<string, unknown>): boolean {
  try {
    return isDeepStrictEqual(written(decode(tagged, true)), tagged);
  } catch {
    return false;
  }
}
