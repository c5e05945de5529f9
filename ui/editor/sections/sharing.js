// Below a part of a brief: the way to its own memory, or the button that makes it one.

import { t } from "../../app/i18n.js";
import { RESOURCE_SCHEMA } from "../../briefs/structured.js";
import { Button } from "../../common/buttons.js";
import { announce, focusSoon } from "../../common/focus.js";
import { h } from "../../common/preact.js";
import { may } from "../../mcp/access.js";
import { beginDetour } from "../model/detour.js";
import { handOver, namesakeOf, share } from "../model/shared.js";

/** @import { Fields, FormState } from "../types.js" */

/** @param {{ memory_id: string, form: FormState }} props */
export function LinkToShared({ memory_id, form }) {
  const onClick = () => beginDetour(memory_id, form.draft.values);
  const link = { id: `edit-${memory_id}`, href: `#/memories/${memory_id}/edit`, onClick };
  return h("p", { class: "wide" }, t.structure.linked, " ", h("a", link, t.structure.editLinked));
}

/** @param {{ part: Fields, path: string, form: FormState, onShared(memory_id: string): void }} props */
export function MakeShared({ part, path, form, onShared }) {
  // A proposed memory has no id to link.
  if (!may.writeDirectly()) return null;
  const { draft } = form;
  const namesake = part.schema === RESOURCE_SCHEMA && namesakeOf(part, form.shared);

  async function onClick() {
    try {
      if (namesake) await handOver(namesake, part, draft);
      const title = part.name?.trim() || t.labelled(t.fields.roster, draft.values.title ?? "");
      const memory_id = namesake || (await share(part, title, draft));
      form.justShared[memory_id] = { ...part, name: title };
      onShared(memory_id);
      form.edited();
      announce(t.structure.nowShared);
      focusSoon(`#edit-${memory_id}`, { scroll: false });
    } catch (error) {
      /** @type {import("../fields/problems.js").Problem[] | undefined} */
      const problems = error.details?.problems;
      if (!problems?.length) throw error;
      form.refuse(problems.map((each) => ({ ...each, field: `${path}.${each.field}` })));
    }
  }

  const { label, about } = t.structure[namesake ? "useShared" : "makeShared"];
  return h(
    "div",
    { class: "actions wide" },
    h(Button, { id: `share-${path}`, class: "small", icon: "store", onClick }, label),
    h("p", { class: "muted" }, about),
  );
}
