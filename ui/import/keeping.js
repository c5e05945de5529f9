// Keeping a file as it is, as a new attachment or as the next version of one.

import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { showSize } from "../briefs/structured.js";
import { Button, orPropose } from "../common/buttons.js";
import { focusSoon } from "../common/focus.js";
import { useListener } from "../common/hooks.js";
import { h, useState } from "../common/preact.js";
import { attach } from "../memories/attachments.js";
import { noteSaved } from "../review/saved.js";
import { contentOf, FileButton } from "./chooser.js";
import { fileOffered, takeOffered } from "./model/offered.js";

/** @import { VersionRef } from "../memories/types.js" */
/** @typedef {{ filename?: string, base64?: string }} Content */

/** @param {Content} file @param {VersionRef} [replaced] */
async function keep(file, replaced) {
  const reply = await attach(file, replaced);
  noteSaved(reply);
  go(`/memories/${reply.memory_id}`);
}

/** @param {{ unread?: Content | null }} props `unread` is a file that could not be imported. */
export function KeepAsItIs({ unread }) {
  const onFile = async (/** @type {File} */ file) => keep(await contentOf(file));
  const { about, keepThis, keepAny } = t.attachments;
  return h(
    "div",
    { id: "keeping", class: "card stack" },
    h("p", { class: "muted" }, about),
    h(
      "p",
      {},
      unread
        ? h(
            Button,
            { id: "keep", onClick: () => keep(unread) },
            orPropose(keepThis(unread.filename)),
          )
        : h(FileButton, { id: "keep", inputId: "keep-input", onFile }, keepAny),
    ),
  );
}

/** A file may have been dropped by mistake, so it asks first. @param {{ memory: VersionRef }} props */
export function NewerFile({ memory }) {
  const [file, setFile] = useState(() => takeOffered()?.[0]);
  useListener(fileOffered, () => {
    setFile(takeOffered()?.[0]);
    focusSoon("#store");
  });
  const store = async () => file && keep(await contentOf(file), memory);
  return h(
    "div",
    { class: "card stack" },
    h("p", { class: "muted" }, t.attachments.aboutReplacing),
    file && h("p", {}, h("strong", {}, file.name), `, ${showSize(file.size)}`),
    h(
      "div",
      { class: "actions" },
      file &&
        h(Button, { id: "store", class: "primary", onClick: store }, orPropose(t.files.store)),
      h(FileButton, { class: !file && "primary" }, file ? t.files.chooseAnother : t.files.choose),
    ),
  );
}
