import { ACLRuleError, type Path } from '../errors/definition-errors.ts';
import { isTextList } from '../records.ts';
import { suggest } from '../text/nearest.ts';

export const EXTERNAL = '@external';
const SYSTEM = '@system';

/** `isSystem` says whether the identity is of type `system`. */
export type Matcher = (id: string, isSystem: boolean) => boolean;

export function compilePatterns(list: unknown, side: 'callers' | 'targets', path: Path): Matcher {
  if (!isTextList(list)) {
    const help = `write \`${side}: ["${typeof list === 'string' ? list : '*'}"]\``;
    throw new ACLRuleError(path, `\`${side}\` must be a list of patterns`, help);
  }
  const negated = list[0] === '$not';
  const start = negated || list[0] === '$or' ? 1 : 0;
  if (start === list.length && start > 0)
    throw new ACLRuleError(path, `\`${list[0]}\` needs a pattern after it`);
  const matchers = list
    .slice(start)
    .map((pattern, at) => compilePattern(pattern, side, [...path, start + at]));
  return (id, isSystem) => matchers.some((matches) => matches(id, isSystem)) !== negated;
}

function compilePattern(pattern: string, side: 'callers' | 'targets', path: Path): Matcher {
  if (pattern === '' || /\s/.test(pattern)) {
    throw new ACLRuleError(
      path,
      `\`${pattern}\` can match no module id`,
      'write one pattern per item, without spaces',
    );
  }
  if (pattern.startsWith('$')) {
    throw new ACLRuleError(path, `\`${pattern}\` cannot stand here`, 'a list may begin with `$or` or `$not`');
  }
  if (pattern.startsWith('@')) {
    if (side === 'targets') throw new ACLRuleError(path, `\`${pattern}\` can only be a caller`);
    if (pattern === SYSTEM) return (_id, isSystem) => isSystem;
    if (pattern !== EXTERNAL) {
      throw new ACLRuleError(path, `unknown caller \`${pattern}\``, suggest(pattern, [EXTERNAL, SYSTEM]));
    }
  }
  return compileWildcards(pattern);
}

/** `*` matches any text. Taking each piece at its first occurrence needs no backtracking. */
function compileWildcards(pattern: string): Matcher {
  const [head = '', ...pieces] = pattern.split('*');
  const tail = pieces.pop();
  if (tail === undefined) return (id) => id === pattern;
  return (id) => {
    if (!id.startsWith(head) || !id.endsWith(tail)) return false;
    let at = head.length;
    for (const piece of pieces) {
      at = id.indexOf(piece, at);
      if (at < 0) return false;
      at += piece.length;
    }
    return at <= id.length - tail.length;
  };
}
