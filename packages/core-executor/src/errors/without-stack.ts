/** For an outcome that is expected, and whose message says all. Taking a stack costs more than ten whole calls. */
export function withoutStack<Made extends Error>(make: () => Made): Made {
  const limit: unknown = Reflect.get(Error, 'stackTraceLimit');
  // Unlike an assignment, this does not throw where `Error` is frozen.
  Reflect.set(Error, 'stackTraceLimit', 0);
  try {
    return make();
  } finally {
    Reflect.set(Error, 'stackTraceLimit', limit);
  }
}
