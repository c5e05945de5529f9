// What a proposal would change. Nothing that an approval would store is left out of it.

import { t } from "../app/i18n.js";
import { Contents, hasContents } from "../briefs/contents.js";
import { Section } from "../common/layout.js";
import { Folded } from "../common/lists.js";
import { h } from "../common/preact.js";
import { isAttachment, ProposedFile } from "../memories/attachments.js";
import { ChangeList, changesBetween, linksInWords, WordChanges } from "../memories/changes.js";
import { SourceLinks } from "../memories/marks.js";
import { gist } from "../memories/memory-list.js";
import { isNewText } from "./inbox.js";

/** @import { Change } from "../memories/types.js" */
/** @import { Proposal, Side } from "./types.js" */

// A new memory is compared with these, so that only what its author chose is listed.
const USUAL_TRAITS = {
  kind: "fact",
  tags: [],
  confidence: 1,
  importance: 0.5,
  based_on: [],
  links: [],
};

/** @param {{ proposal: Proposal }} props */
export function Difference({ proposal }) {
  const { status, tool, diff, reason, source_refs, memory_id, expected_version } = proposal;
  if (!diff) return h("p", { class: "note" }, t.inbox.erased);
  const { before, after, distinct_from } = diff;
  const effect = distinct_from ? t.distinguishing.proposed : t.inbox.effects[tool];
  const isPending = status === "pending";
  const isRevocation = tool === "revoke_source";
  return h(
    Section,
    { id: "difference", title: isPending ? t.inbox.difference : t.inbox.differenceThen },
    h(
      "div",
      { class: "card stack" },
      isPending && effect && h("p", {}, h("strong", {}, effect)),
      isNewText(proposal) && after
        ? h(NewText, { before, after })
        : !isRevocation && h(Quoted, diff),
      tool === "import_file" && after && isAttachment(after) && h(ProposedFile, proposal),
      distinct_from &&
        h("p", { class: "as-written" }, t.labelled(distinct_from.title, gist(distinct_from))),
      reason && h("p", { class: "as-written" }, t.labelled(t.fields.reason, reason)),
      h(SourceLinks, { sources: isRevocation ? [proposal.title] : source_refs }),
      memory_id &&
        h(
          "p",
          { class: "muted" },
          expected_version && `${t.inbox.from(expected_version)} · `,
          h("a", { id: "open-memory", href: `#/memories/${memory_id}` }, t.inbox.open),
        ),
    ),
  );
}

/** @param {{ before: Side | null, after: Side | null }} props */
function Quoted({ before, after }) {
  const basis = after && basisOf(after);
  return [
    h("p", { class: "as-written" }, after ? after.content : before && gist(before)),
    basis && h("p", { id: "rests-on" }, t.labelled(t.decisions.restsOn, basis)),
  ];
}

/** @param {Side} side */
function basisOf({ based_on }) {
  return based_on
    .map(({ title, version }) => `${title} (${t.versions.number(version)})`)
    .join(", ");
}

/** @param {{ before: Side | null, after: Side }} props */
function NewText({ before, after }) {
  const isStructured = hasContents(after);
  const fields = before && changesBetween(before, after);
  const traits = traitChanges(before, after).filter(
    (trait) => !fields?.some((field) => field.label === trait.label && field.after === trait.after),
  );
  const changes = [...(fields ?? []), ...traits];
  const words = { before: before?.content ?? "", after: after.content };
  return [
    !fields && !isStructured && h("p", { class: "as-written" }, h(WordChanges, words)),
    !fields &&
      isStructured && [h("p", {}, gist(after)), h(Contents, { version: after, id: "proposed" })],
    (changes.length > 0 || words.before === words.after) && h(ChangeList, { changes }),
    // A summary leaves some fields out, and a reviewer answers for all of them.
    (fields || isStructured) &&
      h(Folded, {
        id: "whole-text",
        class: "more",
        summaryId: "whole-text-summary",
        summary: t.inbox.wholeText,
        content: () =>
          h(
            "pre",
            { class: "as-written" },
            h(WordChanges, { before: spacedOut(before ?? after), after: spacedOut(after) }),
          ),
      }),
  ];
}

/** @param {Side} side */
function spacedOut({ content }) {
  try {
    return JSON.stringify(JSON.parse(content), null, 2);
  } catch {
    return content;
  }
}

/** @param {Side | null} before @param {Side} after @returns {Change[]} */
function traitChanges(before, after) {
  const old = traitsOf(before ?? { ...after, ...USUAL_TRAITS });
  return [...traitsOf(after)]
    .filter(([label, now]) => old.get(label) !== now)
    .map(([label, now]) => ({ label, before: before && old.get(label), after: now || "–" }));
}

/** Each trait in words, by its label. @param {Side} side @returns {Map<string, string>} */
function traitsOf(side) {
  return new Map([
    [t.fields.title, side.title],
    [t.fields.kind, t.traits.kinds[side.kind ?? ""] ?? ""],
    [t.traits.tags, side.tags.join(", ")],
    [t.traits.confidence, String(side.confidence ?? "")],
    [t.traits.importance, String(side.importance ?? "")],
    [t.versions.derivedFrom, basisOf(side)],
    [t.links.title, linksInWords(side.links)],
  ]);
}
