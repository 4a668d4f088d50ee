import { inspect } from '@beddel/workflow-engine';
import { expect, it } from 'vitest';
import { agent, call, project, step, template } from '../../test/project.ts';

const graphOf = async (...steps: object[]) =>
  (
    await inspect(project({ main: agent(...steps) }, { modules: { 'shop.pay': () => ({}) } }).settings)
  ).mermaid('main');

it('draws branches, groups and calls', async () => {
  const both = step('both', 'parallel', { steps: [call('a', 'shop.pay'), template('b', 1)] });
  const route = step('route', 'switch', { cases: [{ if: '${{ input.n == 1 }}', steps: [both] }] });
  expect(await graphOf(route, call('end', 'shop.pay', {}, { if: false }))).toBe(`flowchart TD
  start(["main"])
  s0{"route<br>switch"}
  subgraph s1 ["both: parallel"]
    s2["a<br>module"]
    s3["b<br>output-generator"]
  end
  s4["end<br>module<br>if false"]
  finish(["return"])
  c0[["shop.pay"]]
  start --> s0
  s0 -->|"if input.n == 1"| s1
  s2 -.-> c0
  s1 --> s4
  s0 -->|"otherwise"| s4
  s4 -.-> c0
  s4 --> finish
`);
});

it.each([
  ['a"] --> x["', 'a#34;] --#62; x[#34;'],
  ['<img src=x>', '#60;img src=x#62;'],
  ['%%{init: {}}%%', '#37;#37;{init: {}}#37;#37;'],
  ['turn direction LR', 'turn direction#32;LR'],
  ['style:"x"', 'style#58;#34;x#34;'],
  ['fa:fa-car', 'fa#58;\u2060fa-car'],
  ['a\n\x1bb', 'a b'],
])('keeps the step id %j as text', async (id, label) => {
  expect(await graphOf(template(id, 1))).toContain(`\n  s0["${label}<br>output-generator"]\n`);
});
