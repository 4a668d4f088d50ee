import type { Callee, StepSite } from '@beddel/workflow-engine';
import type { Catalog, ModelName } from '../models/catalog.ts';
import { ModelModule, type Patience } from '../models/model-module.ts';
import { DEFAULTS, type LlmConfig } from './config.ts';

export interface CheckedModel {
  readonly callee: Callee;
  readonly model: string;
}

type Path = (string | number)[];

/** The step's model, then its fallbacks. */
export function checkModels(site: StepSite<LlmConfig>, catalog: Catalog): CheckedModel[] {
  const { provider, model, fallback = [], maxRetries = DEFAULTS.maxRetries } = site.config;
  const patience: Patience = {
    timeout: limit(site, 'timeout'),
    idleTimeout: limit(site, 'idleTimeout'),
    maxRetries,
  };
  const models: CheckedModel[] = [];

  function add(name: ModelName, placeOf: (key: keyof ModelName) => Path, usualProvider?: string): void {
    const found = catalog.find(name, usualProvider);
    if ('code' in found) {
      site.report(placeOf(found.key), found.code, found.message, found.help);
      return;
    }
    const place = placeOf(name.provider === undefined ? 'model' : 'provider');
    const names = found.modelId === undefined ? [found.model] : [found.model, found.modelId];
    models.push({ callee: site.uses(new ModelModule(found, patience), place, names), model: found.model });
  }

  for (const name of site.limits.models.keys()) {
    if (catalog.names().includes(name)) continue;
    const message = `\`limits.models\` names \`${name}\`, which is no provider or alias, so that limit would never hold`;
    site.report([], 'unknown-model', message, `use one of ${catalog.names().join(', ')}`);
  }

  add({ provider, model }, (key) => (site.config[key] === undefined ? [] : [key]));
  // A fallback without a provider has the step's, whose absence has been reported once already.
  const usual = models.length > 0 ? provider : undefined;
  const listed = Array.isArray(fallback);
  for (const [index, entry] of (listed ? fallback : [fallback]).entries()) {
    const path = listed ? ['fallback', index] : ['fallback'];
    if (entry === undefined || (provider !== usual && entry.provider === undefined)) continue;
    if (typeof entry === 'string') add({ model: entry }, () => path, usual);
    else add(entry, (key) => [...path, key], usual);
  }
  return models;
}

function limit(site: StepSite<LlmConfig>, key: 'timeout' | 'idleTimeout'): number {
  const duration = site.duration([key]);
  if (duration === 0)
    site.report([key], 'invalid-value', `\`${key}\` must be more than 0`, 'for example, `30s`');
  return duration || DEFAULTS[key];
}
