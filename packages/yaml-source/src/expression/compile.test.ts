import { compileExpression, ExpressionError, findExpressionEnd, readPath } from '@beddel/yaml-source';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';

function evaluate(source, data = {}) {
  const expression = compileExpression(source);
  return expression.evaluate((index, context) => {
    const { root, path, test } = expression.reads[index]!;
    const value = readPath(context, [root, ...path]);
    if (test) return value !== undefined;
    if (value === undefined) throw new RangeError(`${root} is missing`);
    return value;
  }, data);
}

function failure(run) {
  try {
    run();
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
  throw new Error('nothing was thrown');
}

const DATA = {
  n: 7,
  list: [3, 1, 2],
  text: 'a😀b',
  secret: 'hunter2',
  order: { 'gift-wrap': true, note: null, lines: [{ sku: 'a', price: 2.5 }, { sku: 'b' }] },
};

describe('evaluating', () => {
  it.each([
    ['n + 1', 8],
    ['n / 2', 3.5],
    ['n % 4 * -2', -6],
    ['0 * -1', 0],
    ['1 == 1.0 && 2u > 1', true],
    ['size(list) + list.size() + list.length', 9],
    ['list[n - 6]', 1],
    ['[size(text), text.indexOf("b"), text.lastIndexOf("z"), text.substring(1, 2)]', [3, 2, -1, '😀']],
    ['secret.substring(4, 100)', 'er2'],
    ['[sum(list), sum([]), min(list), max(1, n, 3), max("a", "b"), abs(-2)]', [6, 0, 1, 7, 'b', 2]],
    [
      '[round(2.5), round(-2.5), round(1.005, 2), round(1250, -2), round(1e-7, 400)]',
      [3, -3, 1.01, 1300, 1e-7],
    ],
    ['[int(-2.7), int("42"), double("1e3"), string(n), bool("TRUE")]', [-2, 42, 1000, '7', true]],
    ['" A,b ".trim().lowerAscii().split(",").map(s, s.upperAscii()).join("-")', 'A-B'],
    ['secret.startsWith("hu") && secret.endsWith("2") && !secret.contains("x")', true],
    ['secret.matches(r"^[a-z]+\\d$") && matches(secret, "(?i)" + "HUNT")', true],
    ['timestamp("2030-01-31") + duration("25h") == timestamp("2030-02-01T02:00:00+01:00")', true],
    ['{"a": [n, {"b": null}]} == {"a": [7, {"b": null}]}', true],
    ['[{"a": null} == {"b": null}, n == "7", [] == {}]', [false, false, false]],
    ['[2 in list, [1] in [[1]], "note" in order, "toString" in order]', [true, true, true, false]],
    ['list + [n > 5 ? "big" : 0]', [3, 1, 2, 'big']],
    ['[has(order["gift-wrap"]), has(order.note), has(order.a.b)]', [true, true, false]],
    ['has(order.nope) && order.nope > 1', false],
    ['order.lines.map(l, has(l.price), l.price * 2)', [5]],
    ['order.lines.exists(l, has(l.a.b) || has(l.constructor))', false],
    ['[list.all(x, x > 0), list.exists_one(x, x > 1), list.filter(x, x < 3)]', [true, false, [1, 2]]],
    ['order.map(key, key)', ['gift-wrap', 'note', 'lines']],
    ['list.map(x, list.filter(y, y < x + n - 7).size())', [2, 0, 1]],
    ['[[1, 2], [3]].map(x, x.map(y, y * sum(x.map(x, x))))', [[3, 6], [9]]],
    ['[].map(x, missing)', []],
    ['list.map(x, [n + 1, list.map(y, [x * 2, n - 1])[0], n * 0])[2]', [8, [4, 6], 0]],
    ['{"toString": 1, "a": 2, "a": 3}', { toString: 1, a: 3 }],
  ])('%s', (source, expected) => {
    expect(evaluate(source, DATA)).toStrictEqual(expected);
  });

  it('does arithmetic as JSON numbers do', () => {
    const number = fc.double({ min: -1e9, max: 1e9, noNaN: true });
    fc.assert(
      fc.property(number, number, (a, b) => {
        expect(evaluate('[a + b * 2 - 1, a < b, max([a, b]) >= a]', { a, b })).toEqual([
          a + b * 2 - 1,
          a < b,
          true,
        ]);
      }),
      { seed: 1 },
    );
  });

  it('compares dates by their time, and never takes two maps for equal', () => {
    const data = { a: new Date(1), b: new Date(2), c: new Map([[1, 1]]), d: new Map() };
    expect(evaluate('[a == b, c == d, timestamp(b) - timestamp(a)]', data)).toEqual([false, false, 1]);
  });

  it('builds a __proto__ key as an own one', () => {
    const built = evaluate('{key: {"admin": true}}', { key: '__proto__' }) as any;
    expect([Object.keys(built), built.admin]).toEqual([['__proto__'], undefined]);
  });

  it('passes over the holes in a list, and leaves the list as it was', () => {
    const list = Object.freeze(Object.assign([], { 0: 1, 2: undefined }));
    const source = '[list.filter(x, true).size(), list.all(x, x != 2), list.map(x, x == null)]';
    expect(evaluate(source, { list })).toStrictEqual([2, true, Object.assign([], { 0: false, 2: true })]);
  });

  it('lets out what a look-up throws', () => {
    expect(() => evaluate('missing || true')).toThrow(new RangeError('missing is missing'));
  });

  it.each([
    ['n / 0', /division by zero/],
    ['1e308 * n > 1', /finite/],
    ['secret > 1', /cannot compare text with a number/],
    ['secret + 1', /cannot add/],
    ['secret && true', /expected true or false, but got text/],
    ['list.filter(x, x)', /expected true or false/],
    ['int(secret)', /not a number/],
    ['double("")', /not a number/],
    ['order[secret]', /no such key/],
    ['list[n]', /no such key or index/],
    ['list.map(x, x.constructor)', /no field `constructor`/],
    ['min([])', /empty list/],
    ['sum([secret])', /expected a number/],
    ['"a" in secret', /needs a list or an object/],
    ['text.matches(secret + "(")', /not a valid regular expression/],
    ['timestamp("2030-02-30")', /not a date/],
    ['timestamp("2030-01-31T09:30:00")', /not a date/],
  ])('fails on %s without quoting a value', (source, message) => {
    const error = failure(() => evaluate(source, DATA));
    expect(error.message).toMatch(message);
    expect(`${error.stack} ${error.help}`).not.toContain('hunter2');
  });

  it('visits a long list a fixed number of times', () => {
    let visits = 0;
    const list = new Proxy(
      Array.from({ length: 2000 }, (_, i) => i),
      {
        get(target, key) {
          visits++;
          return target[key];
        },
      },
    );
    expect(evaluate('list.filter(x, x in list && x * size(list) > sum(list)).size()', { list })).toBe(1000);
    expect(visits).toBeLessThan(2000 * 10);
  });

  it('takes lists longer than a call takes arguments', () => {
    const list = Array.from({ length: 200_000 }, (_, i) => i);
    expect(evaluate('max(list.map(x, x + 1) + list)', { list })).toBe(200_000);
  });

  it('finishes a pattern on which a backtracking engine would not', () => {
    expect(evaluate('text.matches("^(a+)+$")', { text: `${'a'.repeat(10_000)}!` })).toBe(false);
  });
});

describe('compiling', () => {
  it('lists each look-up with its longest constant path', () => {
    const source = 'has(a.b["c-d"]) && a.l[0].m[i].n.exists(x, x.y == z.size())';
    const reads = compileExpression(source).reads.map((r) => [
      r.root,
      r.path,
      r.test,
      source.slice(r.start, r.end),
    ]);
    expect(reads).toEqual([
      ['a', ['b', 'c-d'], true, 'a.b["c-d"]'],
      ['a', ['l', 0, 'm'], false, 'a.l[0].m'],
      ['i', [], false, 'i'],
      ['z', [], false, 'z'],
    ]);
  });

  it('gives the tree to a type checker', () => {
    expect(compileExpression('a.map(x, -x.n)').tree).toMatchObject({
      kind: 'macro',
      name: 'map',
      variable: 'x',
      target: { kind: 'read', index: 0 },
      args: [{ operator: '-', operands: [{ kind: 'member', name: 'n', target: { kind: 'variable' } }] }],
    });
  });

  it.each([
    ['a +', '+', /ends too early/],
    [' ', ' ', /empty/],
    ['$input.a', '$', /no `\$`/],
    ['a = 1', '=', /`==`/],
    ['a === 1', '=', /`==`/],
    ['a and b', 'and', /`&&`/],
    ['not a', 'a', /`!`/],
    ['a ?? b', '?', /has\(/],
    ['1 + rond(a)', 'rond(a)', /did you mean `round/],
    ['a.includes("b")', 'a.includes("b")', /contains/],
    ['now()', 'now()', /no clock/],
    ['constructor(a)', 'constructor(a)', /no function/],
    ['false && abs(1, 2)', 'abs(1, 2)', /write `abs\(number\)`/],
    ['a.sum()', 'a.sum()', /write `sum\(list\)`/],
    ['a.map(x)', 'a.map(x)', /a name for the item/],
    ['has(1)', '1', /takes a field/],
    ['a.matches("(?=b)")', '"(?=b)"', /look-around/],
    ['b"x"', 'b"x"', /only JSON values/],
    ['a == 9007199254740993', '9007199254740993', /too large/],
  ])('refuses %s', (source, place, words) => {
    const error = failure(() => compileExpression(source));
    expect(source.slice(error.start, error.end)).toBe(place);
    expect(`${error.message} ${error.help}`).toMatch(words);
  });

  it('refuses an expression too large to walk, and runs the largest that it takes', () => {
    for (const source of [
      `${'!'.repeat(3990)}a`,
      '('.repeat(3000),
      `${'1+'.repeat(1500)}1`,
      'a'.repeat(1e6),
    ]) {
      expect(failure(() => compileExpression(source)).message).toMatch(/too many|longer than/);
    }
    expect(evaluate(`[true].all(x, ${'!'.repeat(990)}x)`)).toBe(true);
  });

  it('fails on any text with an ExpressionError alone', () => {
    const pieces = [...'n1.,()[]{}:?!-+"', 'list', 'has', 'size', '.map(x,', 'x', ' in ', '=='];
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 }), (source) => {
        try {
          compileExpression(source).evaluate(() => [1], null);
        } catch (error) {
          expect(error).toBeInstanceOf(ExpressionError);
        }
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});

it.each([
  ['${{ a }} }}', 6],
  ["${{ \"}}\" + '\\'}}' }}", 18],
  ['${{ {"a": {"b": 1}}}}', 19],
  ['${{ """a"}}""" }}', 15],
  ['${{ a }', -1],
  ["${{ 'a }}", -1],
])('finds the end of %s', (text, end) => {
  expect(findExpressionEnd(text, 3)).toBe(end);
});

it('reads paths through own properties only', () => {
  const value = { list: ['ab'], none: null };
  expect(
    [['list', '0'], ['list', 'length'], ['list', 0, 'length'], ['none']].map((p) => readPath(value, p)),
  ).toEqual(['ab', 1, 2, null]);
  for (const path of [['constructor'], ['__proto__'], ['list', 'map'], ['list', 0, 0], ['none', 'a']]) {
    expect(readPath(value, path)).toBeUndefined();
  }
});
