import manifest from '../package.json' with { type: 'json' };

/** How Beddel introduces itself to the other side. */
export const IMPLEMENTATION: { readonly name: string; readonly version: string } = {
  name: 'beddel',
  version: manifest.version,
};
