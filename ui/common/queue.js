// @ts-nocheck
/**
 * Gives a function that runs steps one after another, so that a slow reply cannot overwrite a later
 * one. `afterEach` runs when a step ends, however it ends.
 * @returns {<T>(step: () => Promise<T>) => Promise<T>}
 */
export function serialQueue(afterEach) {
  let queue = Promise.resolve();
  return (step) => {
    const done = queue.then(step).finally(afterEach);
    queue = done.catch(() => {});
    return done;
  };
}
