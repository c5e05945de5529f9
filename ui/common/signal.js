// @ts-nocheck
/** Something that happens. `listen` returns the function that stops listening. */
export function signal() {
  const listeners = new Set();
  return {
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    emit(...details) {
      for (const listener of [...listeners]) listener(...details);
    },
  };
}
