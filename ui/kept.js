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
    /** Keep this one value and no other, whatever a reply that is still on its way then sets. */
    closeWith(key, value) {
      try {
        for (const name of Object.keys(window[area]))
          if (name.startsWith("mnemo:")) window[area].removeItem(name);
      } catch {
        // Nothing was kept there.
      }
      this.set(key, value);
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
