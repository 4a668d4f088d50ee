import { Context } from '@beddel/core-executor';
import { builtinTools } from '@beddel/llm-primitives';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const calculate = async (expression): Promise<number> =>
  ((await builtinTools.calculator.execute({ expression }, Context.create())) as any).result;

describe('calculator', () => {
  it.each([
    ['-2**2', -4],
    ['(-2)**2', 4],
    ['2^10', 1024],
    ['2^3^2', 512],
    ['2^-1', 0.5],
    ['1e3', 1000],
    ['7/2', 3.5],
    ['10 - 4 - 3', 3],
    ['2 + 3 × 4 ÷ 8', 3.5],
    ['7 % 4 * .5', 1.5],
    ['sqrt(16) + round(-2.5)', 1],
  ])('works out %s', async (expression, result) => {
    expect(await calculate(expression)).toBe(result);
  });

  it.each([
    ['1)+(2', '`)` is not expected'],
    ['1/0', 'divides by zero'],
    ['1/(1/0)', 'divides by zero'],
    ['1/10^999', 'no finite value'],
    ['sqrt(-1)', 'no finite value'],
    ['constructor', '`constructor` is not expected'],
    ['1,000', '`,` is not expected'],
    ['2 3', '`3` is not expected'],
    ['', 'ends too soon'],
  ])('refuses "%s" in words that the model may read', async (expression, cause) => {
    await expect(calculate(expression)).rejects.toMatchObject({
      expose: true,
      message: expect.stringContaining(cause),
    });
  });

  it('refuses a huge expression, and survives the deepest one that it takes', async () => {
    await expect(calculate('1+'.repeat(5_000_000))).rejects.toThrow('longer than');
    await expect(calculate('('.repeat(1000))).rejects.toThrow('ends too soon');
  });

  it('gives products precedence over sums', async () => {
    const terms = fc.array(fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 1, maxLength: 4 }), {
      minLength: 1,
    });
    await fc.assert(
      fc.asyncProperty(terms, async (sum) => {
        const expected = sum.reduce((total, factors) => total + factors.reduce((a, b) => a * b), 0);
        expect(await calculate(sum.map((factors) => factors.join('*')).join('+'))).toBe(expected);
      }),
      { seed: 1 },
    );
  });
});

it('tells the time', async () => {
  const before = Date.now();
  const { time }: any = await builtinTools.getCurrentTime.execute({}, Context.create());
  expect(new Date(time).toISOString()).toBe(time);
  expect(Date.parse(time)).toBeGreaterThanOrEqual(before);
});
