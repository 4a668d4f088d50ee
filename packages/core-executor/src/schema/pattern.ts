/** Escapes that would quietly turn into plain letters outside Unicode mode. */
const MEANINGFUL_ESCAPE = /\\[pPu]\{|\\[AZz]/;

/** Unicode mode forbids needless escapes such as `\-`, which are common in patterns written by hand. */
export function patternOf(pattern: string | RegExp): RegExp {
  // A global or sticky expression would remember where its last match ended.
  if (pattern instanceof RegExp) return new RegExp(pattern, pattern.flags.replace(/[gy]/g, ''));
  try {
    return new RegExp(pattern, 'u');
  } catch (error) {
    if (MEANINGFUL_ESCAPE.test(pattern)) throw error;
    return new RegExp(pattern);
  }
}
