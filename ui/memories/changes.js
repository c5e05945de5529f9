// What differs between two versions of a memory.

import { t } from "../app/i18n.js";
import { briefIn, differences } from "../briefs/brief.js";
import { structureChanges } from "../briefs/changes/structure.js";
import { wordChanges } from "../briefs/changes/text.js";
import { ATTACHMENT_SCHEMA, CALENDAR_SCHEMA, structureIn } from "../briefs/structured.js";
import { h } from "../common/preact.js";
import { titleOf } from "./marks.js";
import { readMemory } from "./memories.js";

/** @import { Change, NamedLink, Version } from "./types.js" */

/**
 * Fetches a version whole if its JSON was cut, since that can be neither read nor compared.
 * @template {Version} T
 * @param {string} memory_id
 * @param {T} version
 * @returns {Promise<T>}
 */
export async function readable(memory_id, version) {
  if (!isCutJson(version)) return version;
  return { ...version, ...(await readMemory({ memory_id, version: version.version })) };
}

/** @param {Version} version */
export const isCutJson = ({ truncated, content }) =>
  truncated && content.trimStart().startsWith("{");

/**
 * Null unless they are of one kind that has fields.
 * @param {{ content: string }} before
 * @param {{ content: string }} after
 * @returns {Change[] | null}
 */
export function changesBetween(before, after) {
  const [oldBrief, newBrief] = [briefIn(before), briefIn(after)];
  if (oldBrief && newBrief) return differences(oldBrief, newBrief);
  const [was, now] = [structureIn(before), structureIn(after)];
  const hasFields =
    was && was.schema === now?.schema && ![CALENDAR_SCHEMA, ATTACHMENT_SCHEMA].includes(was.schema);
  return hasFields ? structureChanges(was, now) : null;
}

/** @param {NamedLink[]} links */
export const linksInWords = (links = []) =>
  links.map((link) => `${link.relation} ${titleOf(link)}`).join("; ");

/** @param {{ changes: Change[] }} props */
export function ChangeList({ changes }) {
  if (!changes.length) return h("p", {}, t.versions.same);
  return h(
    "ul",
    { class: "changes" },
    changes.map(({ label, before, after }) =>
      h(
        "li",
        {},
        t.labelled(label, ""),
        before && [h("del", {}, before), " → "],
        h("ins", {}, after),
      ),
    ),
  );
}

/** Two texts as one, with the words that go and come. @param {{ before: string, after: string }} props */
export function WordChanges({ before, after }) {
  /** @type {{ change: string | null, text: string }[]} */
  const runs = wordChanges(before, after);
  return runs.map(({ change, text }) => (change ? h(change, {}, text) : text));
}
