// In place of mcp/connection.js. The host carries the view's calls, and shows none to the model.

import { callOf, McpError } from "../../mcp/client.js";
import { host, request } from "../host.js";

/** @import { Fields } from "../host.js" */

/** @param {string} tool @param {Fields} [args] */
export async function call(tool, args = {}) {
  const { workspace, as_of } = host.asked;
  const params = callOf(tool, { ...args, workspace }, "view");
  if (tool === "prepare_workshop") params.arguments.as_of = as_of;
  // A host that cannot save a file gets a `url` or a `path` for it.
  if (args.format) params.arguments.inline = Boolean(host.capabilities.downloadFile);
  const result = await request("tools/call", JSON.parse(JSON.stringify(params))).catch(() => {
    throw new McpError({ code: "NotCarried" });
  });
  if (result.isError) throw new McpError(result._meta?.["mnemo/error"] ?? fromText(result));
  host.mayExport = result._meta?.["mnemo/may_export"] ?? host.mayExport;
  return result.structuredContent;
}

/** A host may drop `_meta`. The text is then all there is: "Code: message". @param {Fields} result */
function fromText({ content }) {
  const text = content[0]?.text ?? "";
  const [, code = "NotCarried", message] = text.match(/^(\w+): (.*)$/s) ?? [];
  return { code, message, is_bare: Boolean(message) };
}

/** @param {Fields} reply */
export function applied(reply) {
  if (reply.status === "proposed") throw new McpError({ code: "Proposed" });
  return reply;
}

/** Nothing else in the view watches the store. */
export function checkStore() {}
