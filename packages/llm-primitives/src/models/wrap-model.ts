// Loaded on first need. A bundler keeps all of a package that is loaded that way itself, and through this file one function.
export { wrapLanguageModel } from 'ai';
