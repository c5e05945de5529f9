// @ts-nocheck
// What a proposal would change. Nothing that an approval would store is left out of it.

import { h } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { wordChanges } from "../briefs/changes/text.js";
import { isNewText } from "./inbox.js";
import { detailsOf } from "../briefs/contents.js";
import { section } from "../common/controls.js";
import { sourceLinks } from "../memories/marks.js";
import { gist } from "../memories/memory-list.js";
import { changeList, changesBetween } from "../memories/versions.js";

// A new memory is compared with these, so that only what its author chose is listed.
const USUAL_TRAITS = { kind: "fact", tags: [], confidence: 1, importance: 0.5, based_on: [] };

export function difference(proposal) {
  const { status, tool, diff, reason, source_refs, memory_id, expected_version } = proposal;
  if (!diff) return h("p", { class: "note" }, t.inbox.erased);
  const isPending = status === "pending";
  return section(
    "difference",
    isPending ? t.inbox.difference : t.inbox.differenceThen,
    h(
      "div",
      { class: "card stack" },
      isPending && t.inbox.effects[tool] && h("p", {}, h("strong", {}, t.inbox.effects[tool])),
      isNewText(proposal) ? newText(diff) : tool !== "revoke_source" && quoted(diff),
      reason && h("p", { class: "as-written" }, t.labelled(t.fields.reason, reason)),
      sourceLinks(tool === "revoke_source" ? [proposal.title] : source_refs),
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

function quoted({ before, after }) {
  const basis = after && basisOf(after);
  return [
    h("p", { class: "as-written" }, after ? after.content : gist(before)),
    basis && h("p", { id: "rests-on" }, t.labelled(t.decisions.restsOn, basis)),
  ];
}

function basisOf({ based_on }) {
  return based_on
    .map(({ title, version }) => `${title} (${t.versions.number(version)})`)
    .join(", ");
}

function newText({ before, after }) {
  const details = detailsOf(after, "proposed");
  const fields = before && changesBetween(before, after);
  const traits = traitChanges(before, after).filter(
    (trait) => !fields?.some((field) => field.label === trait.label && field.after === trait.after),
  );
  const changes = [...(fields ?? []), ...traits];
  const isSame = before?.content === after.content && !changes.length;
  return [
    !fields && !details && inWords(before?.content ?? "", after.content),
    !fields && details && [h("p", {}, gist(after)), details],
    changes.length > 0 && changeList(changes),
    isSame && h("p", {}, t.versions.same),
    // A summary leaves some fields out, and a reviewer answers for all of them.
    details && wholeText(before, after),
  ];
}

function wholeText(before, after) {
  const fill = ({ target }) =>
    target.children.length === 1 &&
    target.append(inWords(spacedOut(before ?? after), spacedOut(after), "pre"));
  return h(
    "details",
    { id: "whole-text", class: "more", ontoggle: fill },
    h("summary", { id: "whole-text-summary" }, t.inbox.wholeText),
  );
}

function spacedOut({ content }) {
  try {
    return JSON.stringify(JSON.parse(content), null, 2);
  } catch {
    return content;
  }
}

function inWords(before, after, tag = "p") {
  const marked = ({ change, text }) => (change ? h(change, {}, text) : text);
  return h(tag, { class: "as-written" }, wordChanges(before, after).map(marked));
}

function traitChanges(before, after) {
  const traitsOf = (side) => [
    [t.fields.title, before ? side.title : ""],
    [t.fields.kind, t.traits.kinds[side.kind] ?? side.kind],
    [t.traits.tags, side.tags.join(", ")],
    [t.traits.confidence, side.confidence],
    [t.traits.importance, side.importance],
    [t.versions.derivedFrom, basisOf(side)],
  ];
  const old = traitsOf(before ?? USUAL_TRAITS);
  return traitsOf(after)
    .map(([label, value], index) => [label, String(old[index][1] ?? ""), String(value ?? "")])
    .filter(([, was, now]) => was !== now)
    .map(([label, was, now]) => ({ label, before: before && was, after: now || "–" }));
}
