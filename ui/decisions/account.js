// @ts-nocheck
// The parts of "Why this plan?": what has changed since, the other options, and the facts.

import { h } from "../common/dom.js";
import { formatInstant, t } from "../app/i18n.js";
import { detailsOf } from "../briefs/contents.js";
import { chip, section } from "../common/controls.js";
import { costsOf, verdictOn } from "../workshop/options/options.js";
import { markOf, sourceLinks, titleOf, warningAbout } from "../memories/marks.js";
import { gist } from "../memories/memory-list.js";
import { authorship } from "../team/authors.js";
import { changeList, changesBetween } from "../memories/versions.js";

const linkTo = (memory) => h("a", { href: `#/memories/${memory.memory_id}` }, titleOf(memory));
const list = (items) => h("ul", { class: "memory-list entries" }, items);

/** The server names people only where they sign in. */
export const whoIs = (actor) => t.decisions.actors[actor] ?? actor;

/** `current` has the latest version of the facts that were corrected, by their id. */
export function changesSince({ changes, basis }, current) {
  const item = (change) => {
    const then = basis.find(
      ({ memory_id, version }) => memory_id === change.memory_id && version === change.version,
    );
    return h(
      "li",
      {},
      h(
        "p",
        { class: "card-head" },
        h("strong", {}, linkTo(change)),
        chip(t.decisions.changes[change.change], change.change === "corrected" ? "warn" : "bad"),
        h("time", { class: "muted" }, formatInstant(change.changed_at)),
      ),
      change.change === "corrected"
        ? [correction(then, current.get(change.memory_id)), sourceLinks(change.source_refs)]
        : then && h("p", {}, warningAbout(then)),
    );
  };
  return changes.length > 0 && section("since", t.decisions.since, list(changes.map(item)));
}

function correction(then, now) {
  if (!then || !now) return null;
  const changes = changesBetween(then, now);
  if (!changes) return h("p", { class: "as-written" }, t.labelled(t.decisions.now, gist(now)));
  return changes.length ? changeList(changes) : h("p", {}, t.versions.same);
}

export function optionsPassedOver({ passed_over, release }) {
  const item = ({ label, feasible, cost }) =>
    h(
      "li",
      {},
      h(
        "p",
        { class: "card-head" },
        h("strong", {}, label),
        feasible === false && chip(verdictOn({ proven: true, ...cost }), "bad"),
      ),
      feasible && h("p", { class: "muted" }, costInWords(cost, release)),
    );
  return section(
    "passed-over",
    t.decisions.passedOver,
    passed_over.length
      ? list(passed_over.map(item))
      : h("p", { class: "muted" }, t.decisions.noOptions),
  );
}

function costInWords(cost, release) {
  const figures = cost.dropped
    ? costsOf(cost, { last_release: release > 1 })
    : [
        [t.plan.placed, cost.planned_participants],
        [t.plan.waiting, cost.waitlisted_participants],
        [t.plan.running, t.count.minutes(cost.required_minutes)],
      ];
  return figures.map(([label, value]) => t.labelled(label, value)).join(" · ");
}

export function factsAsTheyStood({ basis, total_basis }) {
  const item = (fact, index) => {
    const id = `fact-${index}`;
    const details = detailsOf(fact, id);
    return h(
      "li",
      {},
      h(
        "p",
        { class: "card-head" },
        h("strong", {}, linkTo(fact)),
        chip(t.versions.number(fact.version)),
        markOf(fact),
        h("time", { class: "muted" }, formatInstant(fact.recorded_at)),
      ),
      h("p", { class: "as-written" }, gist(fact)),
      authorship(fact),
      sourceLinks(fact.source_refs),
      details &&
        h(
          "details",
          { id, class: "more" },
          h("summary", { id: `${id}-summary` }, t.decisions.inDetail),
          details,
        ),
    );
  };
  const more = total_basis - basis.length;
  return section(
    "basis",
    t.decisions.asTheyStood,
    list(basis.map(item)),
    basis.some(({ withheld }) => withheld) && h("p", { class: "muted" }, t.decisions.withheld),
    more > 0 && h("p", { class: "muted" }, t.decisions.moreInProof(more)),
    h("p", { class: "muted" }, t.versions.sourcesAreDeclared),
  );
}
