import { type ScriptedModel, type ScriptedTurn, scriptedModel } from 'beddel/testing';

/** Stands in for a real model: it reads the prompt with a pattern, and slips in three ways that real ones do. */
export function scriptedReader(): ScriptedModel {
  const asked = new Set<string>();
  return scriptedModel(({ prompt }) => {
    // In a repair turn the newest message is the complaint, and the invoice is the first.
    const [part] = prompt.find((message) => message.role === 'user')?.content ?? [];
    const text = part?.type === 'text' ? part.text : '';
    const isFirstTry = !asked.has(text);
    asked.add(text);
    return answer(text, isFirstTry);
  });
}

function answer(text: string, isFirstTry: boolean): ScriptedTurn {
  const number = /INV-\d+/.exec(text)?.[0];
  if (number === undefined) return { text: 'I see no invoice on this page.' };

  const rows = [...text.matchAll(/^(\S.*?) +(\d+\.\d\d)$/gm)];
  const lines = rows.map(([, description, amount]) => ({ description, amount: Number(amount) }));
  const total = lines.pop()?.amount;
  const serial = Number(number.slice('INV-'.length));
  if (isFirstTry && serial % 400 === 5) return { error: { statusCode: 503 } };
  if (isFirstTry && serial % 100 === 7) return { output: { number, lines, total: `EUR ${total}` } };
  if (isFirstTry && serial % 50 === 13) return { output: { number, lines: lines.slice(1), total } };
  return { output: { number, lines, total } };
}
