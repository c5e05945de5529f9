// What the page keeps in the browser. A frame may be denied storage, so memory backs it up.

function keptIn(area) {
  const memory = new Map();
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
      memory.set(key, value);
      try {
        if (value === null) window[area].removeItem(`mnemo:${key}`);
        else window[area].setItem(`mnemo:${key}`, JSON.stringify(value));
      } catch {
        // It will not outlive a reload, which is all that is lost.
      }
    },
  };
}

export const forThisTab = keptIn("sessionStorage");
export const forThisBrowser = keptIn("localStorage");
