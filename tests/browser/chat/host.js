// A chat with no model: the official client and `app-bridge`, around a sandboxed frame.

import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import {
  AppBridge,
  getToolUiResourceUri,
  PostMessageTransport,
} from "@modelcontextprotocol/ext-apps/app-bridge";

// What the specification lets a view do when it declares no domain.
const POLICY =
  "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; " +
  "img-src 'self' data:; media-src 'self' data:; connect-src 'none'";
const INFO = { name: "test-host", version: "1" };

const client = new Client(INFO);
const token = location.hash.slice(1);
const requestInit = { headers: token ? { Authorization: `Bearer ${token}` } : {} };
const connected = client.connect(
  new StreamableHTTPClientTransport(new URL("/mcp", location.href), { requestInit }),
);
const chat = { bridge: null, told: [], files: [], links: [] };

chat.call = async (name, args) => {
  await connected;
  return client.callTool({ name, arguments: args });
};

/** Calls `prepare_workshop` as the assistant would, unless its `result` is given, and shows it. */
chat.prepare = async ({ args, context, capabilities, result }) => {
  await connected;
  await chat.bridge?.teardownResource({});
  await chat.bridge?.close();
  const { tools } = await client.listTools();
  const uri = getToolUiResourceUri(tools.find(({ name }) => name === "prepare_workshop"));
  const [{ text }] = (await client.readResource({ uri })).contents;

  const frame = Object.assign(document.createElement("iframe"), { title: "View" });
  frame.sandbox = "allow-scripts";
  document.querySelector("main").replaceChildren(frame);
  const bridge = new AppBridge(client, INFO, capabilities, { hostContext: context });
  chat.bridge = bridge;
  const noting = (list) => async (params) => list.push(params) && {};
  bridge.onupdatemodelcontext = noting(chat.told);
  bridge.ondownloadfile = noting(chat.files);
  bridge.onopenlink = noting(chat.links);
  bridge.onsizechange = ({ height }) => frame.style.setProperty("height", `${height}px`);
  const initialized = new Promise((resolve) => bridge.addEventListener("initialized", resolve));
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  frame.srcdoc = text.replace("<head>", `<head>${policy}`);
  await initialized;

  await bridge.sendToolInput({ arguments: args });
  const shown = result ?? (await chat.call("prepare_workshop", args));
  await bridge.sendToolResult(shown);
  return shown;
};

window.chat = chat;
