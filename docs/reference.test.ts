import { expect, it } from 'vitest';
import { referencePage } from './test/reference-page.ts';

it("keeps the reference page as the step types' schemas have it", async () => {
  await expect(referencePage()).toMatchFileSnapshot('reference.md');
});
