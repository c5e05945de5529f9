// In place of common/kept.js. The browser's storage is the host's, so the view leaves nothing there.

const inMemory = () => Object.assign(new Map(), { whenChangedElsewhere() {} });

export const forThisTab = inMemory();
export const forThisBrowser = inMemory();
