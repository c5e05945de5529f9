// A roster, an agenda or a calendar, shown as it was understood before anything is stored.

import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { ATTACHMENT_SCHEMA } from "../briefs/structured.js";
import { BackLink, Button, orPropose } from "../common/buttons.js";
import { CannotShow, Refusal } from "../common/failures.js";
import { useLoad } from "../common/hooks.js";
import { Working } from "../common/layout.js";
import { h } from "../common/preact.js";
import { call } from "../mcp/connection.js";
import { listWorkshops, pathOf } from "../memories/memories.js";
import { Chooser } from "./chooser.js";
import { Columns } from "./columns.js";
import { EncodingChoice, FileCard } from "./file-card.js";
import { Findings } from "./findings.js";
import { KeepAsItIs, NewerFile } from "./keeping.js";
import { NEW_WORKSHOP } from "./model/import.js";
import { Questions } from "./questions.js";
import { useImport } from "./use-import.js";

/** @import { Previewed } from "./use-import.js" */

const MAX_WORKSHOPS = 50;

/** @param {{ id?: string }} props `id` is that of the memory that the file is meant for. */
export function ImportView({ id }) {
  const { value, error } = useLoad(() => surroundings(id), [id]);
  if (error) return h(CannotShow, { error });
  if (!value) return null;
  const { memory } = value;
  if (memory?.content_schema !== ATTACHMENT_SCHEMA) return h(Reading, { id, ...value });
  return [
    h(BackLink, { to: pathOf(memory) }, memory.title),
    h("h1", {}, t.attachments.replace),
    h(NewerFile, { memory }),
  ];
}

/** @param {{ id?: string } & Awaited<ReturnType<typeof surroundings>>} props */
function Reading({ id, memory, workshops }) {
  const { upload, failure, isWorking, othersSkipped, paste, change, note, store } = useImport(id);
  const leaveTo = memory ? pathOf(memory) : "/";
  const isUndecodable = Boolean(failure?.details?.encodings_tried && upload?.file.base64);
  const advice = isUndecodable
    ? t.files.otherEncoding
    : failure?.code === "Revoked" && t.files.otherSource;
  const refusal = failure && h(Refusal, { error: failure, advice, quote: true });
  const previewed = upload?.preview && { upload, preview: upload.preview, change, note };
  // A wrong encoding may also be refused for what it makes of the rows.
  const mayRetry = upload && (isUndecodable || upload.said.encoding);
  const unread = failure?.code === "InvalidInput" && upload?.file.base64 ? upload.file : null;
  return [
    h(BackLink, { to: leaveTo }, memory ? memory.title : t.tabs.workshops),
    h("div", {}, h("h1", {}, t.files.title), h("p", { class: "muted" }, t.files.about)),
    previewed
      ? h(
          "div",
          { class: "stack", key: "preview" },
          h(FileCard, { ...previewed, workshops, othersSkipped }),
          refusal,
          h(Questions, previewed),
          h(Findings, previewed),
          h(Columns, previewed),
          h(SaveBar, { ...previewed, onStore: () => store(leaveTo), onCancel: () => go(leaveTo) }),
        )
      : h(
          "div",
          { class: "stack", key: "chooser" },
          refusal,
          mayRetry && h("div", { class: "card form" }, h(EncodingChoice, { upload, change })),
          unread && h(KeepAsItIs, { unread }),
          h(Chooser, { onPasted: paste }),
          !unread && h(KeepAsItIs, { unread }),
        ),
    h("div", { role: "status" }, isWorking && h(Working, {}, t.files.reading)),
  ];
}

/** @param {string | undefined} memory_id */
async function surroundings(memory_id) {
  const memory = memory_id ? await call("get_memory", { memory_id }) : null;
  return { memory, workshops: (await listWorkshops(MAX_WORKSHOPS)).results };
}

/** @param {Previewed & { onStore: () => unknown, onCancel: () => unknown }} props */
function SaveBar({ upload, preview, onStore, onCancel }) {
  const isAsking = preview.questions.length > 0 || (upload.needsOwner && !upload.owner);
  const label = upload.into === NEW_WORKSHOP ? t.files.goOn : orPropose(t.files.store);
  return h(
    "div",
    { class: "save-bar actions" },
    h(
      Button,
      { id: "store", class: "primary", "aria-disabled": isAsking, onClick: onStore },
      label,
    ),
    h(Button, { id: "cancel", onClick: onCancel }, t.form.cancel),
    h("p", { class: "muted" }, isAsking ? t.files.answerFirst : t.files.notYet),
  );
}
