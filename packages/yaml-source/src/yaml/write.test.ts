import { parseYaml, writeYaml } from '@beddel/yaml-source';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';

it('writes lines as a block, and a few words on one line', () => {
  expect(writeYaml({ prompt: 'Be brief.\nBe kind.', usage: { in: 1 }, said: { text: 'Hi there' } })).toBe(
    'prompt: |-\n  Be brief.\n  Be kind.\nusage: { in: 1 }\nsaid:\n  text: Hi there\n',
  );
});

it('writes what is read back the same, also with CRLF for its line ends', async () => {
  const pieces = [
    '${{',
    '}}',
    '\u00a0',
    '\ufffd',
    '\ufeff',
    '\ud800',
    '\u2028',
    '\u0085',
    '\0',
    '\r',
    '\n',
    '\n',
    '\t',
  ];
  const words = [
    ' ',
    '#',
    ': ',
    ',',
    '- ',
    '---',
    '<<',
    '__proto__',
    'a',
    '1',
    '1e3',
    'null',
    '~',
    '"',
    "'",
    '\\',
  ];
  const text = fc.array(fc.constantFrom(...pieces, ...words), { maxLength: 5 }).map((each) => each.join(''));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      text,
      fc.jsonValue({ maxDepth: 1 }),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(text, tie('value'), { maxKeys: 3 }),
    ),
  }));
  await fc.assert(
    fc.property(value, fc.boolean(), (given, crlf) => {
      const json = JSON.stringify({ given });
      const written = writeYaml(JSON.parse(json)).toWellFormed();
      const read = parseYaml(crlf ? written.replaceAll('\n', '\r\n') : written, { file: 'a.yaml' });
      expect(JSON.stringify(read.value)).toBe(json);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
