// Files that are kept as they are: storing one, saving one again, and naming some.

import { language, t } from "../app/i18n.js";
import { ATTACHMENT_SCHEMA, structureIn } from "../briefs/structured.js";
import { Button } from "../common/buttons.js";
import { saveFile } from "../common/download.js";
import { useLoad } from "../common/hooks.js";
import { h } from "../common/preact.js";
import { call, write } from "../mcp/connection.js";
import { Mark, MemoryLink } from "./marks.js";
import { readMemory } from "./memories.js";

/** @import { Rest } from "../common/preact.js" */
/** @import { Saved, Version, VersionRef } from "./types.js" */

/** @param {{ content: string }} version */
export const isAttachment = (version) => structureIn(version)?.schema === ATTACHMENT_SCHEMA;

/**
 * @param {{ filename?: string, base64?: string }} file
 * @param {VersionRef | null} [replaced]
 * @returns {Promise<Saved>}
 */
export function attach({ filename, base64 }, replaced) {
  const target = { memory_id: replaced?.memory_id, expected_version: replaced?.version };
  return write("import_file", { filename, base64, kind: "attachment", language, ...target });
}

/** A reader is not given the file. @param {{ memoryId: string, version: Version } & Rest} props */
export function DownloadButton({ memoryId: memory_id, version: shown, ...rest }) {
  if (!isAttachment(shown) || shown.withheld) return null;
  const { version } = shown;
  const onClick = async () =>
    saveFile(await call("get_memory", { memory_id, version, download: true }));
  return h(Button, { icon: "download", onClick, ...rest }, t.attachments.download);
}

/** @param {{ proposal_id: string }} props */
export function ProposedFile({ proposal_id }) {
  const onClick = async () =>
    saveFile(await call("list_proposals", { proposal_id, download: true }));
  return h(
    "p",
    {},
    h(Button, { id: "download", icon: "download", onClick }, t.attachments.download),
  );
}

/** @param {string[]} ids */
export const readEach = (ids) => Promise.all(ids.map((memory_id) => readMemory({ memory_id })));

/** @param {{ ids: string[] }} props */
export function AttachmentLinks({ ids }) {
  const { value: memories = [] } = useLoad(() => readEach(ids), [ids.join()]);
  return memories.map((memory) =>
    h("p", { key: memory.memory_id }, h(MemoryLink, { memory }), " ", h(Mark, { memory })),
  );
}
