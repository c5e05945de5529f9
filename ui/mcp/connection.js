// @ts-nocheck
// The page's one connection: it outlives a reload, renews itself, and notices others' writes.

import { forThisTab } from "../common/kept.js";
import { signal } from "../common/signal.js";
import { adopt, authorization, mustSignIn, recognise } from "./access.js";
import { callTool, fetchText, initialize, McpError, toolNames } from "./client.js";
import { followErasures } from "./erasures.js";
import { withRetryKey } from "./retries.js";

const WATCH_EVERY_MS = 2500;

/**
 * Emits "online", "offline", "full", "renewed" (nothing lost), "emptied" (the demo's data is) or
 * "erased" (the tab has been cleaned after an erasure).
 */
export const statusChanged = signal();
export const storeChanged = signal();
/** Emits `{ proposal_id, warnings }` after each write; the id is there only if it awaits review. */
export const answered = signal();

/** @type {any} The server's answer at /session-info, once it is known. */
export let storage = null;

let session = forThisTab.get("session");
let opening = null;
let reachable = true;
let seenEntries = null;

/** Settles once the server has said who is signed in, or has failed to answer. */
export const introduced = introduce().catch(() => {});

export function call(tool, args = {}, options = {}) {
  return inSession((used) => callTool(used, tool, args, options));
}

export function offeredTools() {
  return inSession(toolNames);
}

async function inSession(request) {
  try {
    const used = await open();
    const reply = await request(used).catch(async (error) => {
      if (error.code !== "SessionEnded") throw error;
      // The server turned the request away unread, so it is safe to send again.
      if (session === used) session = { ...used, ended: true };
      return request(await open());
    });
    noteReachable(true);
    return reply;
  } catch (error) {
    if (error.code === "Unreachable") noteReachable(false);
    throw error;
  }
}

/** Sending it again after a lost answer stores nothing twice. `args` may have a key of its own. */
export async function write(tool, args, alreadyShown) {
  // It may hold what was erased since the page last looked.
  await readStats();
  const send = (idempotency_key) => call(tool, { ...args, idempotency_key });
  const reply = await (args.idempotency_key ? call(tool, args) : withRetryKey(tool, args, send));
  checkStore();
  return applied(reply, alreadyShown);
}

/** A change that awaits review is thrown, as `Proposed`, so that no caller can take it for done. */
export function applied(reply, alreadyShown = []) {
  const isProposed = reply.status === "proposed";
  const { proposal_id } = reply;
  const warnings = (reply.warnings ?? []).filter((warning) => !alreadyShown.includes(warning));
  answered.emit({ proposal_id: isProposed ? proposal_id : null, warnings });
  if (isProposed) throw new McpError({ code: "Proposed", proposal_id });
  return reply;
}

/** False if the server does not know this token. */
export async function signIn(secret, options) {
  const said = await readStorage(secret);
  if (said.auth_required && !said.signed_in) return false;
  adopt(secret, said.signed_in, options);
  // A session belongs to the token that opened it.
  forThisTab.set("session", (session = null));
  recognise((storage = said));
  return true;
}

export function watchStore() {
  const checkIfSeen = () => document.hidden || checkStore();
  const keepChecking = async () => {
    await checkIfSeen();
    setTimeout(keepChecking, WATCH_EVERY_MS);
  };
  document.addEventListener("visibilitychange", checkIfSeen);
  // A tab that opens out of sight reads from the store too, so it must know of later erasures.
  if (document.hidden) readStats().catch(() => {});
  keepChecking();
}

/** The ledger grows with every change by anyone, so its length is all that needs watching. */
export async function checkStore() {
  try {
    const { entries } = await readStats();
    if (entries === seenEntries) return;
    seenEntries = entries;
    storeChanged.emit();
  } catch {
    seenEntries = null;
  }
}

async function readStats() {
  const stats = await call("stats", {}, { quiet: true });
  await followErasures(stats.erased_entries);
  return stats;
}

async function open() {
  await introduced;
  if (mustSignIn) throw new McpError({ code: "SignedOut" });
  if (storage && session && !session.ended) return session;
  opening ??= connect().finally(() => (opening = null));
  return opening;
}

async function connect() {
  const before = session;
  if (!storage || before?.ended) await introduce();
  if (!before || before.ended) {
    const fresh = await initialize().catch((error) => {
      if (error.code === "Busy") statusChanged.emit("full");
      throw error;
    });
    session = { ...fresh, durable: storage.memories_survive_reconnect };
    forThisTab.set("session", session);
    seenEntries = null;
  }
  reachable = true;
  statusChanged.emit(before?.ended ? (before.durable ? "renewed" : "emptied") : "online");
  return session;
}

async function introduce() {
  recognise((storage = await readStorage()));
}

async function readStorage(secret) {
  const { response, text } = await fetchText("session-info", { headers: authorization(secret) });
  const isJson = response.headers.get("Content-Type")?.includes("json");
  if (!response.ok || !isJson) throw new McpError({ code: "Unreachable" });
  return JSON.parse(text);
}

function noteReachable(now) {
  if (now === reachable) return;
  reachable = now;
  statusChanged.emit(now ? "online" : "offline");
}
