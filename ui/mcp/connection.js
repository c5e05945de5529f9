// The page's one connection: it outlives a reload, renews itself, and notices others' writes.

import { forThisTab } from "../kept.js";
import { signal } from "../signal.js";
import { callTool, fetchText, initialize, McpError, randomId } from "./client.js";

const WATCH_EVERY_MS = 2500;

/** Emits "online", "offline", "full", "renewed" (nothing lost) or "emptied" (the demo's data is). */
export const statusChanged = signal();
export const storeChanged = signal();

/** The server's answer at /session-info, once it is known. */
export let storage = null;

let session = forThisTab.get("session");
let opening = null;
let reachable = true;
let seenEntries = null;
const unansweredWrites = new Map();

export async function call(tool, args = {}, options = {}) {
  try {
    const used = await open();
    const reply = await callTool(used, tool, args, options).catch(async (error) => {
      if (error.code !== "SessionEnded") throw error;
      // The server turned the request away unread, so it is safe to send again.
      if (session === used) session = { ...used, ended: true };
      return callTool(await open(), tool, args, options);
    });
    noteReachable(true);
    return reply;
  } catch (error) {
    if (error.code === "Unreachable") noteReachable(false);
    throw error;
  }
}

/** A write that got no answer may have happened, so trying it again reuses its idempotency key. */
export async function write(tool, args) {
  const request = JSON.stringify([tool, args]);
  if (!unansweredWrites.has(request)) unansweredWrites.set(request, randomId());
  const reply = await call(tool, { ...args, idempotency_key: unansweredWrites.get(request) });
  unansweredWrites.delete(request);
  checkStore();
  return reply;
}

export function watchStore() {
  const checkIfSeen = () => document.hidden || checkStore();
  const keepChecking = async () => {
    await checkIfSeen();
    setTimeout(keepChecking, WATCH_EVERY_MS);
  };
  document.addEventListener("visibilitychange", checkIfSeen);
  keepChecking();
}

/** The ledger grows with every change by anyone, so its length is all that needs watching. */
export async function checkStore() {
  try {
    const { entries } = await call("stats", {}, { quiet: true });
    if (entries === seenEntries) return;
    seenEntries = entries;
    storeChanged.emit();
  } catch {
    seenEntries = null;
  }
}

async function open() {
  if (storage && session && !session.ended) return session;
  opening ??= connect().finally(() => (opening = null));
  return opening;
}

async function connect() {
  const before = session;
  storage = await readStorage();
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

async function readStorage() {
  const { response, text } = await fetchText("session-info");
  const isJson = response.headers.get("Content-Type")?.includes("json");
  if (!response.ok || !isJson) throw new McpError({ code: "Unreachable" });
  return JSON.parse(text);
}

function noteReachable(now) {
  if (now === reachable) return;
  reachable = now;
  statusChanged.emit(now ? "online" : "offline");
}
