// In place of common/download.js. A sandboxed frame cannot save a file, so it asks the host to.

import { actionFailed } from "../../common/action.js";
import { McpError } from "../../mcp/client.js";
import { host, request } from "../host.js";

/** Where the host can do neither, the view shows the `url` or `path`. @param {import("../host.js").Fields} file */
export function saveFile({ filename, content_type, export_base64, url }) {
  const { downloadFile, openLinks } = host.capabilities;
  const failed = () => actionFailed.emit(new McpError({ code: "NotCarried" }));
  if (downloadFile) {
    const uri = `file:///${encodeURIComponent(filename)}`;
    const resource = { uri, mimeType: content_type, blob: export_base64 };
    request("ui/download-file", { contents: [{ type: "resource", resource }] }).catch(failed);
  } else if (openLinks && url) request("ui/open-link", { url }).catch(failed);
}
