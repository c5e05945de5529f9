// Adding links to a memory, and removing one. The tool takes the whole list.

import { t } from "../../app/i18n.js";
import { orPropose } from "../../common/buttons.js";
import { Field } from "../../common/form.js";
import { h } from "../../common/preact.js";
import { McpError } from "../../mcp/client.js";
import { BasisPicker } from "../basis-picker.js";
import { titleOf } from "../marks.js";
import { correct, pageSource, readMemory } from "../memories.js";

/** @import { NamedLink, VersionRef } from "../types.js" */
/** @import { Act, Asked } from "./acts.js" */

/** @param {Asked} asked @param {(links: NamedLink[]) => object[]} change */
async function relink(asked, change) {
  const { links = [] } = await readMemory(asked);
  return correct(asked, { links: change(links), source_refs: [pageSource()] });
}

/** @param {string} field */
const blank = (field) =>
  new McpError({ code: "InvalidInput", problems: [{ field, rule: "blank" }] });

/** @type {Act} */
export const linking = {
  about: () => t.links.about,
  Fields: ({ asked, bind }) => [
    h(Field, {
      ...bind("relation"),
      type: "text",
      label: t.links.relation,
      hint: t.links.relationHint(asked.title),
    }),
    h(BasisPicker, {
      ...bind("ends"),
      ...(asked.values.ends?.length && { error: null }),
      label: t.links.ends,
      except: asked.memory_id,
    }),
  ],
  blames: { links: "relation", ends: "ends" },
  submit: () => orPropose(t.links.submit, "change"),
  async run(asked) {
    const { relation = "", ends = [] } = asked.values;
    if (!ends.length) throw blank(relation.trim() ? "ends" : "links");
    const added = ends.map((/** @type {VersionRef} */ { memory_id }) => ({ relation, memory_id }));
    return relink(asked, (links) => [...links, ...added]);
  },
  outcome: () => t.links.added,
};

/** @type {Act} */
export const unlinking = {
  about: ({ values: { link } }) => t.links.aboutRemoving(`${link.relation} ${titleOf(link)}`),
  Fields: ({ bind }) => h("p", { class: "field-error" }, bind("link").error),
  blames: { links: "link" },
  submit: () => orPropose(t.links.remove, "change"),
  run(asked) {
    const { relation, memory_id } = asked.values.link;
    return relink(asked, (links) =>
      links.filter((each) => each.relation !== relation || each.memory_id !== memory_id),
    );
  },
  outcome: () => t.links.removed,
};
