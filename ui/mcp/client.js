// @ts-nocheck
// MCP over Streamable HTTP, with a session. The session travels in a header, so no cookie is needed.

import { signal } from "../common/signal.js";
import { authorization, token, turnedAway } from "./access.js";
import { askingForAll } from "./whole.js";

const ENDPOINT = "mcp";
const VERSIONS = ["2025-11-25", "2025-06-18", "2025-03-26"];
const TIMEOUT_MS = 20_000;
// The server may search for a minute before it answers with a plan, and a file takes time to travel.
const SLOW_TOOLS = [
  "prepare_workshop",
  "import_file",
  "export_workshop",
  "explain",
  "send_notices",
];
const SLOW_TIMEOUT_MS = 120_000;
const PLANNING = ["prepare_workshop", "export_workshop"];
const FAILURES = { 404: "SessionEnded", 413: "LimitExceeded", 503: "Busy" };

/** Emits `{ request, reply, quiet }` for each message sent; `reply` is null if none came. */
export const exchanged = signal();

/** A refusal by the server, with its `code` and data, or a failure to reach it. */
export class McpError extends Error {
  constructor({ code, message = code, ...details }) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export function randomId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** Negotiate a protocol version and return the session: `{ id, version }`. */
export async function initialize() {
  const { result, sessionId } = await send(null, {
    id: randomId(),
    method: "initialize",
    params: {
      protocolVersion: VERSIONS[0],
      capabilities: {},
      clientInfo: { name: "mnemo-page", version: "1" },
    },
  });
  if (!VERSIONS.includes(result.protocolVersion)) throw new McpError({ code: "Protocol" });
  const session = { id: sessionId, version: result.protocolVersion };
  await send(session, { method: "notifications/initialized" });
  return session;
}

/** The parameters of a call. A release records `chosenIn` as the place where a person chose it. */
export function callOf(name, args, chosenIn) {
  const mark = chosenIn && PLANNING.includes(name) && { _meta: { "mnemo/chosen_in": chosenIn } };
  return { name, arguments: askingForAll(name, args), ...mark };
}

export async function callTool(session, name, args, { quiet = false, byPerson = true } = {}) {
  const params = callOf(name, args, byPerson && "page");
  // Ids are random because a duplicated tab shares its session with the first.
  const message = { id: randomId(), method: "tools/call", params };
  const { result } = await send(session, message, quiet);
  if (result.isError) throw new McpError(result._meta["mnemo/error"]);
  return result.structuredContent;
}

export async function toolNames(session) {
  const { result } = await send(session, { id: randomId(), method: "tools/list" }, true);
  return result.tools.map(({ name }) => name);
}

export async function fetchText(address, { timeout = TIMEOUT_MS, ...options } = {}) {
  try {
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(timeout) });
    return { response, text: await response.text() };
  } catch {
    throw new McpError({ code: "Unreachable" });
  }
}

async function send(session, message, quiet = false) {
  const request = { jsonrpc: "2.0", ...message };
  const secret = token;
  let reply = null;
  try {
    const { response, text } = await fetchText(ENDPOINT, {
      method: "POST",
      timeout: SLOW_TOOLS.includes(message.params?.name) ? SLOW_TIMEOUT_MS : TIMEOUT_MS,
      headers: {
        "Content-Type": "application/json",
        Accept: "application/json, text/event-stream",
        ...authorization(secret),
        ...(session && { "Mcp-Session-Id": session.id, "MCP-Protocol-Version": session.version }),
      },
      body: JSON.stringify(request),
    });
    if (response.status === 401) {
      turnedAway(secret);
      throw new McpError({ code: "SignedOut" });
    }
    reply = findReply(text, request.id);
    if (reply?.error && response.ok) throw new McpError(reply.error.data ?? { code: "Protocol" });
    if (!response.ok || (request.id && !reply)) {
      // A proxy's own error page is not the server speaking, whatever its status.
      const fromServer = reply !== null || response.status === 413;
      throw new McpError({ code: (fromServer && FAILURES[response.status]) || "Unreachable" });
    }
    return { result: reply?.result, sessionId: response.headers.get("Mcp-Session-Id") };
  } finally {
    exchanged.emit({ request, reply, quiet });
  }
}

/** The body is one JSON message, or a stream of events of which one is the reply. */
function findReply(text, id) {
  const events = text.startsWith("{") ? [text] : text.split(/\r?\n\r?\n/).map(dataOf);
  for (const event of events) {
    try {
      const message = JSON.parse(event);
      if (message.id === id || message.error) return message;
    } catch {
      // A keep-alive comment, or not MCP at all.
    }
  }
  return null;
}

function dataOf(event) {
  const lines = event.split(/\r?\n/).filter((line) => line.startsWith("data:"));
  return lines.map((line) => line.slice("data:".length)).join("\n");
}
