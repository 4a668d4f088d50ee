import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModelV4 } from '@ai-sdk/provider';
import { ruleBasedModel } from './rule-based-model.ts';

export interface ModelChoice {
  readonly model: LanguageModelV4;
  /** What the page calls it. */
  readonly label: string;
  readonly ruleBased: boolean;
}

/** Reads the settings that .env.example lists. One that is left empty counts as not set. */
export function chooseModel(env: NodeJS.ProcessEnv = process.env): ModelChoice {
  if (env.OPENAI_BASE_URL) {
    const id = env.OPENAI_MODEL || 'llama3.2';
    const server = createOpenAICompatible({
      name: 'openai-compatible',
      baseURL: env.OPENAI_BASE_URL,
      apiKey: env.OPENAI_API_KEY || undefined,
      includeUsage: true,
    });
    return { model: server(id), label: `${id} (OpenAI-compatible)`, ruleBased: false };
  }

  const apiKey = env.GOOGLE_GENERATIVE_AI_API_KEY || env.GEMINI_API_KEY;
  if (apiKey) {
    const id = env.GEMINI_MODEL || 'gemini-flash-latest';
    const google = createGoogleGenerativeAI({ apiKey, baseURL: env.GEMINI_BASE_URL || undefined });
    return { model: google(id), label: `${id} (Google)`, ruleBased: false };
  }

  return { model: ruleBasedModel, label: 'Rule-based model, not an LLM', ruleBased: true };
}
