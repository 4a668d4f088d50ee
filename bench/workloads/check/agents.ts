export const AGENTS = 200;
export const STEPS = 20;

/** The one mistake among them, in the last step of the last file, shows that the checker read to the end. */
export const MISTAKE = 'totl';

/** Files by name. No two schemas are the same, so no cache can stand in for the work. */
export function agentFiles(): Record<string, string> {
  return Object.fromEntries(Array.from({ length: AGENTS }, (_, n) => [`desk-${1000 + n}.yaml`, agent(n)]));
}

function agent(n: number): string {
  const stages = STEPS / 5;
  const steps = Array.from({ length: stages }, (_, at) =>
    stage(n, at, n === AGENTS - 1 && at === stages - 1 ? MISTAKE : 'total'),
  );
  return `metadata: { name: Desk ${n}, version: "1.0.0" }
input:
  type: object
  required: [question, bags]
  properties:
    question: { type: string, maxLength: ${1000 + n} }
    bags: { type: integer, minimum: 1 }
workflow:${steps.join('')}
`;
}

/** Five steps: structured output, a module, an expression, a guarded model call and a template. */
function stage(n: number, at: number, field: string): string {
  return `
  - id: triage${at}
    type: llm
    config:
      prompt: "Sort this request: ${at === 0 ? '$input.question' : `$stepResult.report${at - 1}.note`}"
      output:
        type: object
        required: [intent, bags]
        properties:
          intent: { enum: [buy, refund, other${n}] }
          bags: { type: integer, maximum: ${100 + at} }
  - id: price${at}
    type: module
    config:
      id: shop.price
      input: { bags: $stepResult.triage${at}.output.bags }
  - id: tax${at}
    type: output-generator
    config:
      template:
        gross: \${{ stepResult.price${at}.total * 1.2 + input.bags }}
  - id: answer${at}
    type: llm
    if: \${{ stepResult.triage${at}.output.intent == "buy" }}
    config:
      system: You work at a shop's desk. The price is $stepResult.tax${at}.gross
      prompt: $input.question
      tools: [shop.price]
  - id: report${at}
    type: output-generator
    config:
      template:
        note: The desk said $stepResult.answer${at}.text
        total: $stepResult.price${at}.${field}`;
}
