type Names<Entry> = Readonly<Record<string, Entry>>;

/** An app's own names over a registry's. It is a view and no copy, so a name that is added later is found. */
export function overlay<Entry>(registry: Names<Entry>, own: Names<Entry> | undefined): Names<Entry> {
  if (own === undefined) return registry;
  const holderOf = (name: PropertyKey): Names<Entry> => (Object.hasOwn(own, name) ? own : registry);
  return new Proxy(
    {},
    {
      get: (_, name) => Reflect.get(holderOf(name), name),
      ownKeys: () => Object.keys({ ...registry, ...own }),
      getOwnPropertyDescriptor(_, name) {
        const found = Reflect.getOwnPropertyDescriptor(holderOf(name), name);
        // A proxy may not report a frozen entry, or a module's export, as it is.
        return found && { ...found, configurable: true };
      },
    },
  );
}
