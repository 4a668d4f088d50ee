/** Next.js loads a module once for each of its bundles, so the names live where every copy finds them. */
export function processWide<Entry>(name: string, builtIn: Record<string, Entry>): Record<string, Entry> {
  const shared = globalThis as unknown as Record<symbol, Record<string, Entry> | undefined>;
  const key = Symbol.for(`beddel.registry.${name}`);
  // With no prototype, `__proto__` and `constructor` are names like any other.
  shared[key] ??= Object.assign(Object.create(null) as Record<string, Entry>, builtIn);
  return shared[key];
}
