import type { RunRecord } from '@beddel/workflow-engine';
import { hasEnded } from '@beddel/workflow-engine/internal';
import type { RunDetails } from '../project/run-details.ts';
import { columns } from './report.ts';
import { count, MARKS, oneLine, paint, timeOf } from './style.ts';

type Mark = keyof typeof MARKS;

/** A step, an item, an attempt or a call, with the sums of all that is under it. */
interface Node {
  readonly label: string;
  readonly children: Map<string, Node>;
  record?: RunRecord;
  start: number;
  end: number;
  tokens: number;
  estimated: boolean;
  /** Something under it has failed, or has not ended. */
  notable: boolean;
}

interface Row {
  readonly mark: Mark | undefined;
  readonly cells: readonly string[];
}

/** How many items or rounds that went well are drawn, before the rest are only counted. */
const PLAIN_ITEMS = 3;
const LONGEST_NOTE = 100;

/** A run's calls and waits as a tree. Steps with no effect are not in the journal, and so not here. */
export function drawRun(run: RunDetails, all: boolean): string[] {
  const doubts = new Set(run.inDoubt?.map(({ path }) => path));

  function stateOf({ path, state, error }: RunRecord): [Mark, string] {
    if (state === 'ok') return ['ok', ''];
    if (state === 'failed') return ['error', shortened(`${error?.code}: ${error?.message}`)];
    if (doubts.has(path)) return ['doubt', 'in doubt'];
    return hasEnded(run) ? ['skipped', `${state}, and never ended`] : ['waiting', state];
  }

  function* rowsOf(node: Node, lead: string, indent: string): Generator<Row> {
    const [only] = node.children.values();
    if (only && node.children.size === 1 && !node.record && lead !== '') {
      return yield* rowsOf({ ...only, label: node.label + only.label }, lead, indent);
    }
    const [mark, note] = node.record ? stateOf(node.record) : [undefined, ''];
    const time = node.end >= node.start ? timeOf(node.end - node.start) : '';
    const tokens = node.tokens > 0 ? `${node.estimated ? '~' : ''}${count(node.tokens, 'token')}` : '';
    yield {
      mark,
      cells: [lead + node.label.replace(/^\//, ''), node.record?.moduleId ?? '', time, tokens, note],
    };

    let plain = 0;
    const shown = [...node.children.values()].filter(
      (child) => all || child.notable || !child.label.startsWith('[') || ++plain <= PLAIN_ITEMS,
    );
    const hidden = node.children.size - shown.length;
    for (const child of shown) {
      const isLast = hidden === 0 && child === shown.at(-1);
      yield* rowsOf(child, indent + (isLast ? '└─ ' : '├─ '), indent + (isLast ? '   ' : '│  '));
    }
    if (hidden > 0) yield { mark: undefined, cells: [`${indent}└─ ${hidden} more`] };
  }

  const rows = [...rowsOf(treeOf(run), '', '')];
  return columns(rows.map(({ cells }) => cells.map(oneLine))).map((line, index) => {
    const mark = rows[index]?.mark;
    return `${mark ? paint(MARKS[mark][0], MARKS[mark][1], process.stdout) : ' '} ${line}`;
  });
}

function shortened(text: string): string {
  return text.length > LONGEST_NOTE ? `${text.slice(0, LONGEST_NOTE).toWellFormed()}…` : text;
}

function treeOf({ agentId, records }: RunDetails): Node {
  const root = nodeNamed(agentId);
  for (const record of records) {
    let node = include(root, record);
    for (const label of `/${record.path}`.split(/(?=[/[#:])/)) {
      const child = node.children.get(label) ?? nodeNamed(label);
      node.children.set(label, child);
      node = include(child, record);
    }
    node.record = record;
  }
  return root;
}

function nodeNamed(label: string): Node {
  return {
    label,
    children: new Map(),
    start: Infinity,
    end: -Infinity,
    tokens: 0,
    estimated: false,
    notable: false,
  };
}

function include(node: Node, { startedAt, duration, usage, state }: RunRecord): Node {
  const start = Date.parse(startedAt);
  node.start = Math.min(node.start, start);
  if (duration !== undefined) node.end = Math.max(node.end, start + duration);
  node.tokens += usage?.totalTokens ?? 0;
  node.estimated ||= usage?.estimated === true;
  node.notable ||= state !== 'ok';
  return node;
}
