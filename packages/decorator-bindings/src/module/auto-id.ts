/** Makes a module id of any name: `Shop.2nd-Hand` gives `shop._2nd_hand`. */
export function makeAutoId(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^a-z0-9_.]/g, '_')
    .split('.')
    .map((segment) => (/^[a-z_]/.test(segment) ? segment : `_${segment}`))
    .join('.');
}
