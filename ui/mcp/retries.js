// @ts-nocheck
// A write that got no answer may have happened, so trying it again reuses its idempotency key.
// The keys outlast a reload, and are filed under a digest: a request may hold a whole file.

import { forThisTab } from "../common/kept.js";
import { randomId } from "./client.js";

const PREFIX = "unanswered:";

/** Calls `send(key)`, with the same key for the same request until it is answered. */
export async function withRetryKey(tool, args, send) {
  const place = PREFIX + digest(JSON.stringify([tool, args]));
  forThisTab.set(place, forThisTab.get(place) ?? randomId());
  const reply = await send(forThisTab.get(place));
  // Storing again what has since been forgotten is a new write.
  const settled = tool === "forget" ? forThisTab.keys() : [place];
  for (const each of settled) if (each.startsWith(PREFIX)) forThisTab.set(each, null);
  return reply;
}

/** FNV-1a: `crypto.subtle` is missing over plain HTTP, and the server checks the arguments anyway. */
function digest(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
