// The ways from a workshop to its form, and to the import of a file.

import { t } from "../app/i18n.js";
import { FormLink, ImportLink, orPropose } from "../common/buttons.js";
import { h } from "../common/preact.js";

/** @import { Workshop } from "./model/workshop.js" */

/** @param {{ workshop: Workshop }} props */
export function EditLink({ workshop: { id, memory } }) {
  if (memory?.status === "erased") return null;
  const link = { id: "edit", to: `/workshops/${id}/edit` };
  return h(FormLink, { ...link, icon: "edit" }, orPropose(t.workshop.edit, "change"));
}

/** @param {{ workshop: Workshop }} props */
export function ImportIntoLink({ workshop: { id, memory, isFull, plan } }) {
  const canImport = isFull ? memory?.status !== "revoked" : plan;
  return canImport ? h(ImportLink, { into: id }, t.files.store) : null;
}
