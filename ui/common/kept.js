// @ts-nocheck
// What the page keeps in the browser. A frame may be denied storage, so memory backs it up.

function keptIn(area) {
  const memory = new Map();
  let isClosed = false;
  return {
    get(key) {
      if (memory.has(key)) return memory.get(key);
      try {
        return JSON.parse(window[area].getItem(`mnemo:${key}`));
      } catch {
        return null;
      }
    },
    set(key, value) {
      if (isClosed) return;
      memory.set(key, value);
      try {
        if (value === null) window[area].removeItem(`mnemo:${key}`);
        else window[area].setItem(`mnemo:${key}`, JSON.stringify(value));
      } catch {
        // It will not outlive a reload, which is all that is lost.
      }
    },
    keys() {
      try {
        const ours = Object.keys(window[area]).filter((name) => name.startsWith("mnemo:"));
        return ours.map((name) => name.slice("mnemo:".length));
      } catch {
        return [...memory.keys()];
      }
    },
    /** Keep these values and no other, whatever a reply that is still on its way then sets. */
    closeWith(values) {
      for (const key of this.keys()) this.set(key, null);
      for (const [key, value] of Object.entries(values)) this.set(key, value);
      isClosed = true;
    },
    whenChangedElsewhere(key, listener) {
      window.addEventListener("storage", (event) => {
        if (event.key === `mnemo:${key}`) listener(JSON.parse(event.newValue));
      });
    },
  };
}

export const forThisTab = keptIn("sessionStorage");
export const forThisBrowser = keptIn("localStorage");
