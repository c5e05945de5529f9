// @ts-nocheck
// What rests on a memory or a source, as lists of links. A workshop's releases are one such list.

import { h, render } from "../common/dom.js";
import { formatInstant, t } from "../app/i18n.js";
import { call } from "../mcp/connection.js";
import { chip, section } from "../common/controls.js";
import { markOf, standingChip, titleOf } from "../memories/marks.js";

const SHOWN = 5;
const MAX_ASKED = 10;

/** Its `show` reads and draws. With nothing that rests on the memory, it stays empty. */
export function dependants(memory_id) {
  const element = h("div");

  async function show() {
    const impact = await call("impact", { memory_id });
    await Promise.all([addStandings(impact.decisions), addMarks(impact.memories)]);
    const isOwn = (decision) => decision.memory_id === memory_id;
    const releases = impact.decisions.filter(isOwn);
    const others = [
      ...impact.decisions.filter((each) => !isOwn(each)).map(decisionRow),
      ...impact.memories.map(versionRow),
    ];
    render(
      element,
      releases.length > 0 &&
        section("releases", t.decisions.releases, links("releases", releases.map(releaseRow))),
      others.length > 0 && section("resting", t.decisions.resting, links("resting", others)),
      impact.has_more && h("p", { class: "muted" }, t.decisions.notAll),
    );
  }

  return { element, show };
}

// `impact` says only whether each was replaced, so the latest are asked about.
const inUse = (items) => items.filter(({ current }) => current).slice(-MAX_ASKED);

/** One that was replaced may be revoked too, which whoever still holds it must be told. */
function addStandings(decisions) {
  const add = async (decision) => {
    const { standing } = await call("explain", { decision_id: decision.decision_id });
    const isBoth = !decision.current && standing === "revoked";
    if (isBoth) decision.mark = [standingChip(standing), " ", replaced(false)];
    else if (decision.current) decision.mark = standingChip(standing);
  };
  const earlier = decisions.filter(({ current }) => !current).slice(-MAX_ASKED);
  return Promise.all([...inUse(decisions), ...earlier].map(add));
}

function addMarks(memories) {
  const add = async (memory) => {
    memory.mark = markOf(await call("get_memory", { memory_id: memory.memory_id }));
  };
  return Promise.all(inUse(memories).map(add));
}

/** The latest first, with the rest folded. */
export function links(id, rows) {
  const latestFirst = rows.toReversed();
  const list = (some) =>
    h(
      "ul",
      { class: "memory-list" },
      some.map(({ path, name, mark, about }) =>
        h(
          "li",
          {},
          h(
            "a",
            { id: `${id}-${path}-${about}`.replace(/\W+/g, "-"), href: `#${path}` },
            h("strong", {}, name, " ", mark),
            h("span", { class: "muted" }, about),
          ),
        ),
      ),
    );
  const rest = latestFirst.slice(SHOWN);
  return [
    list(latestFirst.slice(0, SHOWN)),
    rest.length > 0 &&
      h(
        "details",
        { id: `${id}-rest`, class: "more" },
        h("summary", { id: `${id}-more` }, t.files.more(rest.length)),
        list(rest),
      ),
  ];
}

const replaced = (current) => !current && chip(t.decisions.standings.superseded);

export function decisionRow(decision) {
  const { decision_id, release, decided_at, current } = decision;
  return {
    path: `/decisions/${decision_id}`,
    name: titleOf(decision),
    mark: decision.mark ?? replaced(current),
    about: [release && t.full.released(release), formatInstant(decided_at)]
      .filter(Boolean)
      .join(" · "),
  };
}

export function versionRow(memory) {
  return {
    path: `/memories/${memory.memory_id}`,
    name: titleOf(memory),
    mark: memory.mark ?? replaced(memory.current),
    about: t.versions.number(memory.version),
  };
}

function releaseRow(decision) {
  return {
    ...decisionRow(decision),
    name: t.labelled(t.full.released(decision.release), t.decisions.why.release),
    about: `${formatInstant(decision.decided_at)} · ${decision.decision_id}`,
  };
}
