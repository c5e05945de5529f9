// The role that each column was given, which the organiser can change.

import { t } from "../app/i18n.js";
import { Field } from "../common/form.js";
import { classes, h } from "../common/preact.js";

/** @import { Previewed } from "./use-import.js" */

/** @param {Previewed} props */
export function Columns(props) {
  const { upload, preview, change, note } = props;
  if (!preview.columns.length) return null;
  return h(
    "section",
    { id: "columns", class: "card stack", "aria-labelledby": "columns-title" },
    h(
      "div",
      {},
      h("h2", { id: "columns-title" }, t.files.columns),
      h("p", { class: "muted" }, t.files.aboutColumns),
    ),
    h(
      "ul",
      { class: "column-list" },
      preview.columns.map((read) => h(Column, { ...props, read, key: read.column })),
    ),
    preview.kind === "roster" &&
      !upload.destination?.facts &&
      h(Field, {
        name: "offered",
        type: "textarea",
        rows: 3,
        label: t.files.offered,
        hint: t.files.offeredHint,
        optional: true,
        value: upload.offered,
        onInput: (offered) => note({ offered }),
        onChange: () => change(),
      }),
  );
}

/** @param {Previewed & { read: import("./model/reply.js").Column }} props */
function Column({ upload, preview, change, read }) {
  const { column, header, sample } = read;
  const id = `column-${column}`;
  const role = upload.said.columns?.[column] ?? read.role;
  const roles = Object.entries({ ignore: t.files.notKept, ...t.files.roles[preview.kind] });
  const onInput = (/** @type {any} */ { currentTarget: { value } }) =>
    change(() => upload.say({ columns: { [column]: value } }));
  return h(
    "li",
    { class: classes(role === "ignore" && "ignored") },
    h("label", { for: id }, h("b", {}, column), " ", header, " ", h("small", {}, sample)),
    h(
      "select",
      { id, value: role, onInput },
      roles.map(([value, text]) => h("option", { key: value, value }, text)),
    ),
  );
}
