// The chat that shows this view, spoken to in MCP Apps: JSON-RPC over `postMessage`.

import { signal } from "../common/signal.js";

/** @typedef {Record<string, any>} Fields */

const PROTOCOL = "2026-01-26";
const METHOD_NOT_FOUND = -32601;

/** Emits the host's context whenever it changes: its theme, colours and locale. */
export const contextChanged = signal();

export const host = {
  capabilities: /** @type {Fields} */ ({}),
  context: /** @type {Fields} */ ({}),
  /** The arguments with which the assistant called `prepare_workshop`. */
  asked: /** @type {Fields} */ ({}),
  /** Whether the user's role may release a plan, as the latest preview said. */
  mayExport: true,
};

/** @type {Map<number, { resolve(result: Fields): void, reject(error: Error): void }>} */
const waiting = new Map();
const callEnded = signal();
let lastId = 0;

/** @param {Fields} message */
const post = (message) => window.parent.postMessage({ jsonrpc: "2.0", ...message }, "*");

/** @param {string} method @param {Fields} params @returns {Promise<Fields>} */
export function request(method, params) {
  return new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    post({ id: lastId, method, params });
  });
}

/**
 * Greets the host, and waits for the result of the assistant's call. It is null if cancelled.
 * @returns {Promise<Fields | null>}
 */
export async function connect() {
  window.addEventListener("message", receive);
  const ended = new Promise((resolve) => callEnded.listen(resolve));
  const { hostCapabilities, hostContext } = await request("ui/initialize", {
    appInfo: { name: "mnemo-view", version: "1" },
    appCapabilities: { availableDisplayModes: ["inline"] },
    protocolVersion: PROTOCOL,
  });
  host.capabilities = hostCapabilities;
  adopt(hostContext);
  post({ method: "ui/notifications/initialized", params: {} });
  new ResizeObserver(reportHeight).observe(document.body);
  return ended;
}

/** Lets the assistant know what was done here, from its next turn on. @param {string} text */
export function tellTheAssistant(text) {
  if (!host.capabilities.updateModelContext) return;
  // What was done stands, whether or not the host takes note of it.
  request("ui/update-model-context", { content: [{ type: "text", text }] }).catch(() => {});
}

/** @param {MessageEvent} event */
function receive({ source, data }) {
  if (source !== window.parent || data?.jsonrpc !== "2.0") return;
  const { id, method, params, result, error } = data;
  if (!method) {
    if (error) waiting.get(id)?.reject(new Error(error.message));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  } else if (method === "ping" || method === "ui/resource-teardown") post({ id, result: {} });
  else if (id !== undefined) post({ id, error: { code: METHOD_NOT_FOUND, message: method } });
  else if (method === "ui/notifications/tool-input") host.asked = params.arguments ?? {};
  else if (method === "ui/notifications/tool-result") callEnded.emit(params);
  else if (method === "ui/notifications/tool-cancelled") callEnded.emit(null);
  else if (method === "ui/notifications/host-context-changed") adopt(params);
}

/** @param {Fields} changes */
function adopt(changes) {
  contextChanged.emit(Object.assign(host.context, changes));
}

function reportHeight() {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  post({ method: "ui/notifications/size-changed", params: { height } });
}
