// @ts-nocheck
// An erasure must reach this tab too. The page cannot know what went, so it lets go of all that it
// has read, and starts again. Only drafts are carried over, for erased-drafts.js to clean.

import { forThisTab } from "../common/kept.js";

const CARRIED_OVER = /^(token$|owner$|session$|draft:)/;

export const isAfterErasure = () => Boolean(forThisTab.get("after-erasure"));
export const erasureHandled = () => forThisTab.set("after-erasure", null);

/** Takes the store's count of erased entries. If that has changed, it reloads and never returns. */
export async function followErasures(count) {
  const known = forThisTab.get("erased") ?? count;
  if (known === count) return forThisTab.set("erased", count);
  const carried = forThisTab.keys().filter((key) => CARRIED_OVER.test(key));
  forThisTab.closeWith({
    erased: count,
    "after-erasure": true,
    ...Object.fromEntries(carried.map((key) => [key, forThisTab.get(key)])),
  });
  document.body.hidden = true;
  location.reload();
  await new Promise(() => {});
}
