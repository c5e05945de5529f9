// In place of app/on-demand.js. Every module is in the document already.

/** @template T @param {T} load */
export const onDemand = (load) => load;
