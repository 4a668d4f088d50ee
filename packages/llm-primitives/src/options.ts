import type { LanguageModelV2, LanguageModelV3, LanguageModelV4 } from '@ai-sdk/provider';

/** An AI SDK language model, of any specification version. */
export type Model = LanguageModelV2 | LanguageModelV3 | LanguageModelV4;

/** An AI SDK provider, or any function from a model id to a model. */
export type Provider = { languageModel(modelId: string): Model } | ((modelId: string) => Model);

export interface LlmOptions {
  /** What `provider` may name. `google` is there unless this replaces it. */
  providers?: Readonly<Record<string, Provider>>;
  /** Ready models, which `model` and `fallback` may name. */
  models?: Readonly<Record<string, Model>>;
  /** The hosts that a file part's URL may point to, as `cdn.example.com` or `*.example.com`. Default: none. */
  fileHosts?: readonly string[];
}
