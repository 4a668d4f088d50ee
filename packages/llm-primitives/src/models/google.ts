import type { LanguageModelV4 } from '@ai-sdk/provider';
import { missingKey } from './failures.ts';

export const DEFAULT_PROVIDER = 'google';
export const DEFAULT_MODEL = 'gemini-flash-latest';

/** Google's models. The package is imported at the first call, and the key is read at each. */
export function defaultProvider(): (modelId: string) => Promise<LanguageModelV4> {
  let current: { apiKey: string; provider: (modelId: string) => LanguageModelV4 } | undefined;
  return async (modelId) => {
    const apiKey = process.env.GOOGLE_GENERATIVE_AI_API_KEY?.trim() || process.env.GEMINI_API_KEY?.trim();
    if (!apiKey) throw missingKey('GOOGLE_GENERATIVE_AI_API_KEY or GEMINI_API_KEY');
    if (current?.apiKey !== apiKey) {
      const { createGoogle } = await import('@ai-sdk/google');
      current = { apiKey, provider: createGoogle({ apiKey }) };
    }
    return current.provider(modelId);
  };
}
