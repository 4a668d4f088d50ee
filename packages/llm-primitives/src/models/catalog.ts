import type { LanguageModelV4 } from '@ai-sdk/provider';
import { type Awaitable, InvalidInputError } from '@beddel/core-executor';
import { isRecord, nearest } from '@beddel/core-executor/internal';
import type { LlmOptions, Model, Provider } from '../options.ts';
import { DEFAULT_MODEL, DEFAULT_PROVIDER, defaultProvider } from './google.ts';

export interface ModelName {
  readonly provider?: string | undefined;
  readonly model?: string | undefined;
}

export interface ModelSource {
  /** The provider or the alias, as in the module id `model.<name>`. */
  readonly name: string;
  readonly model: string;
  /** The provider's own id of an alias's model. */
  readonly modelId?: string;
  load(model: string): Awaitable<LanguageModelV4>;
}

/** Why a name stands for no model, and which of its keys is to blame. */
export interface ModelProblem {
  readonly key: keyof ModelName;
  readonly code: string;
  readonly message: string;
  readonly help: string;
}

const OTHER_MAKERS = /^(gpt-|o\d|claude|llama|mistral|mixtral|deepseek|grok|qwen|phi)/i;
const GOOGLE_FAMILIES: readonly string[] = ['gemini', 'gemma'];

/** The models that an app's agents may name. Finding one needs no key and imports nothing. */
export class Catalog {
  readonly #providers: ReadonlyMap<string, Provider>;
  readonly #aliases: ReadonlyMap<string, Model>;
  readonly #google: ModelSource['load'] = defaultProvider();

  constructor({ providers = {}, models = {} }: LlmOptions) {
    this.#providers = new Map(Object.entries(providers));
    this.#aliases = new Map(Object.entries(models));
    for (const [name, provider] of this.#providers) {
      if (typeof provider === 'function' || typeof provider?.languageModel === 'function') continue;
      throw new InvalidInputError(
        `\`providers.${name}\` must be an AI SDK provider. A model goes under \`models\`.`,
      );
    }
    for (const [name, model] of this.#aliases) {
      if (typeof model?.doGenerate === 'function') continue;
      throw new InvalidInputError(`\`models.${name}\` must be an AI SDK model, such as \`openai('gpt-5')\`.`);
    }
  }

  /** A name with no provider is an alias, or else a model of `usualProvider`. */
  find({ provider, model }: ModelName, usualProvider: string = DEFAULT_PROVIDER): ModelSource | ModelProblem {
    if (provider === undefined && model !== undefined) {
      const ready = this.#aliases.get(model);
      if (ready) return { name: model, model, modelId: ready.modelId, load: () => upToDate(ready) };
      const help = this.#mistakeIn(model, usualProvider);
      if (help) return unknownModel(`no model is named \`${model}\``, help);
    }

    const name = provider ?? usualProvider;
    const given = this.#providers.get(name);
    if (!given && name !== DEFAULT_PROVIDER) return this.#unknownProvider(name);
    const id = model ?? (name === DEFAULT_PROVIDER ? DEFAULT_MODEL : undefined);
    if (id === undefined) {
      const message = `the provider \`${name}\` has no default model`;
      return { key: 'provider', code: 'missing-model', message, help: 'add `model`' };
    }
    if (!given) return { name, model: id, load: this.#google };
    if (disowns(given, id)) {
      return unknownModel(
        `the provider \`${name}\` has no model \`${id}\``,
        "use one of that provider's model ids",
      );
    }
    return { name, model: id, load: (modelId) => upToDate(modelOf(given, modelId)) };
  }

  /** The names that a module id `model.<name>` can have. */
  names(): string[] {
    return [...new Set([DEFAULT_PROVIDER, ...this.#providers.keys(), ...this.#aliases.keys()])];
  }

  /** Providers add models all the time, so only a name that cannot be a provider's id counts as a mistake. */
  #mistakeIn(model: string, provider: string): string | undefined {
    const family = model.split('-', 1)[0] ?? '';
    if (provider !== DEFAULT_PROVIDER || GOOGLE_FAMILIES.includes(family)) return undefined;
    const alias = nearest(model, this.#aliases.keys());
    if (alias) return `did you mean \`${alias}\`?`;
    if (this.#providers.has(provider)) return undefined;
    if (OTHER_MAKERS.test(model)) return 'without `provider`, the model is asked of Google: add `provider`';
    const meant = nearest(family, GOOGLE_FAMILIES);
    if (meant) return `did you mean \`${meant}${model.slice(family.length)}\`?`;
    if (/[-/]/.test(model)) return undefined;
    const known = this.#aliases.size > 0 ? `, which has ${listed(this.#aliases.keys())}` : '';
    return `add it to the \`models\` option${known}`;
  }

  #unknownProvider(name: string): ModelProblem {
    const names = new Set([DEFAULT_PROVIDER, ...this.#providers.keys()]);
    const likely = /^gemini$/i.test(name) ? DEFAULT_PROVIDER : nearest(name, names);
    let help = `add it to the \`providers\` option, which has ${listed(names)}`;
    if (this.#aliases.has(name)) help = `write \`model: ${name}\`, with no \`provider\``;
    else if (likely) help = `did you mean \`${likely}\`?`;
    return { key: 'provider', code: 'unknown-provider', message: `no provider is named \`${name}\``, help };
  }
}

function unknownModel(message: string, help: string): ModelProblem {
  return { key: 'model', code: 'unknown-model', message, help };
}

function listed(names: Iterable<string>): string {
  return Array.from(names, (name) => `\`${name}\``).join(', ');
}

function modelOf(provider: Provider, modelId: string): Model {
  return 'languageModel' in provider ? provider.languageModel(modelId) : provider(modelId);
}

/** Any other failure, such as a missing key, is for the call to report. */
function disowns(provider: Provider, modelId: string): boolean {
  try {
    modelOf(provider, modelId);
    return false;
  } catch (error) {
    return isRecord(error) && error.name === 'AI_NoSuchModelError';
  }
}

/** `ai` is slow to import, so only a model of an earlier specification brings it in, for its adapters. */
function upToDate(model: Model): Awaitable<LanguageModelV4> {
  if (model.specificationVersion === 'v4') return model;
  return import('./wrap-model.ts').then(({ wrapLanguageModel }) =>
    wrapLanguageModel({ model, middleware: [] }),
  );
}
