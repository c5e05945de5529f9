// The parts of "Why this plan?": what has changed since, the other options, and the facts.

import { t } from "../app/i18n.js";
import { Contents, hasContents } from "../briefs/contents.js";
import { Chip, Section } from "../common/layout.js";
import { Folded } from "../common/lists.js";
import { h } from "../common/preact.js";
import { ChangeList, changesBetween } from "../memories/changes.js";
import { Instant, Mark, MemoryLink, SourceLinks, warningAbout } from "../memories/marks.js";
import { gist } from "../memories/memory-list.js";
import { Authorship } from "../team/authors.js";
import { costsOf, verdictOn } from "../workshop/options/options.js";

/** @import { Children } from "../common/preact.js" */
/** @import { Memory } from "../memories/types.js" */
/** @import { Explained, Fact, FactChange, PassedOver } from "./types.js" */

/** @param {{ children?: Children }} props */
const Entries = ({ children }) => h("ul", { class: "memory-list entries" }, children);

/** @param {{ explained: Explained, corrected: Memory[] }} props With those facts as they are now. */
export function ChangesSince({ explained: { changes, basis }, corrected }) {
  if (!changes.length) return null;
  const items = changes.map((change) => {
    const { memory_id, version } = change;
    const then = basis.find((fact) => fact.memory_id === memory_id && fact.version === version);
    const now = corrected.find((memory) => memory.memory_id === memory_id);
    return h(Changed, { key: `${memory_id} ${version}`, change, then, now });
  });
  return h(Section, { id: "since", title: t.decisions.since }, h(Entries, {}, items));
}

/** @param {{ change: FactChange, then?: Fact, now?: Memory }} props */
function Changed({ change, then, now }) {
  const isCorrected = change.change === "corrected";
  return h(
    "li",
    {},
    h(
      "p",
      { class: "card-head" },
      h("strong", {}, h(MemoryLink, { memory: change })),
      h(Chip, { tone: isCorrected ? "warn" : "bad" }, t.decisions.changes[change.change]),
      h(Instant, { at: change.changed_at }),
    ),
    isCorrected
      ? [
          then && now && h(Correction, { then, now }),
          h(SourceLinks, { sources: change.source_refs }),
        ]
      : then && h("p", {}, warningAbout(then)),
  );
}

/** @param {{ then: Fact, now: Memory }} props */
function Correction({ then, now }) {
  const changes = changesBetween(then, now);
  if (changes) return h(ChangeList, { changes });
  return h("p", { class: "as-written" }, t.labelled(t.decisions.now, gist(now)));
}

/** @param {Explained} props */
export function OptionsPassedOver({ passed_over, release }) {
  const item = (/** @type {PassedOver} */ { label, feasible, cost }) =>
    h(
      "li",
      {},
      h(
        "p",
        { class: "card-head" },
        h("strong", {}, label),
        feasible === false && h(Chip, { tone: "bad" }, verdictOn({ proven: true, ...cost })),
      ),
      feasible && h("p", { class: "muted" }, costInWords(cost, release ?? 0)),
    );
  return h(
    Section,
    { id: "passed-over", title: t.decisions.passedOver },
    passed_over.length
      ? h(Entries, {}, passed_over.map(item))
      : h("p", { class: "muted" }, t.decisions.noOptions),
  );
}

/** @param {any} cost @param {number} release */
function costInWords(cost, release) {
  /** @type {unknown[][]} */
  const figures = cost.dropped
    ? costsOf(cost, { last_release: release > 1 })
    : [
        [t.plan.placed, cost.planned_participants],
        [t.plan.waiting, cost.waitlisted_participants],
        [t.plan.running, t.count.minutes(cost.required_minutes)],
      ];
  return figures.map(([label, value]) => t.labelled(label, value)).join(" · ");
}

/** @param {Explained} props */
export function FactsAsTheyStood({ basis, total_basis }) {
  const more = total_basis - basis.length;
  return h(
    Section,
    { id: "basis", title: t.decisions.asTheyStood },
    h(
      Entries,
      {},
      basis.map((fact, index) => h(AsItStood, { fact, id: `fact-${index}` })),
    ),
    basis.some(({ withheld }) => withheld) && h("p", { class: "muted" }, t.decisions.withheld),
    more > 0 && h("p", { class: "muted" }, t.decisions.moreInProof(more)),
    h("p", { class: "muted" }, t.versions.sourcesAreDeclared),
  );
}

/** @param {{ fact: Fact, id: string }} props */
function AsItStood({ fact, id }) {
  return h(
    "li",
    {},
    h(
      "p",
      { class: "card-head" },
      h("strong", {}, h(MemoryLink, { memory: fact })),
      h(Chip, {}, t.versions.number(fact.version)),
      h(Mark, { memory: fact }),
      h(Instant, { at: fact.recorded_at }),
    ),
    h("p", { class: "as-written" }, gist(fact)),
    h(Authorship, fact),
    h(SourceLinks, { sources: fact.source_refs }),
    hasContents(fact) &&
      h(Folded, {
        id,
        class: "more",
        summaryId: `${id}-summary`,
        summary: t.decisions.inDetail,
        content: () => h(Contents, { version: fact, id }),
      }),
  );
}
