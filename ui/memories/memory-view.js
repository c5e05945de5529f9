// @ts-nocheck
// One memory: what it says now, how far to trust it, what can be done to it, and its history.

import { focusOn, h, render, renderAround } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { forThisTab } from "../common/kept.js";
import { may } from "../mcp/access.js";
import { call } from "../mcp/connection.js";
import { isWorkshop, pathOf } from "./memories.js";
import { ONLY_FROM_FILES, RESOURCE_SCHEMA, ROSTER_SCHEMA } from "../briefs/structured.js";
import { detailsOf } from "../briefs/contents.js";
import { backLink, button, chip, importLink, orPropose } from "../common/controls.js";
import { dependants } from "../decisions/dependants.js";
import { icon } from "../common/icons.js";
import { isOutOfUse, markOf, titleOf, warningAbout } from "./marks.js";
import { gist } from "./memory-list.js";
import { acts, canConfirm } from "../review/acts.js";
import { reviewLink } from "../review/citation.js";
import { justSaved, otherMemory, savedNotice } from "../review/saved.js";
import { aboutTrust, trustAndAge } from "./trust.js";
import { versionList } from "./versions.js";

const MAX_NAMED = 20;
const MAX_QUERY = 200;
const FROM_FILES = [ROSTER_SCHEMA, RESOURCE_SCHEMA, ...ONLY_FROM_FILES];

export function memoryView(element, id) {
  const versions = versionList(id);
  const resting = dependants(id);
  const question = acts(id, { onClose, onConflict: refresh });
  const outcome = h("p", { id: "outcome", class: "note good" });
  const disputes = h("div", { id: "disputes", class: "note warn remarks" });
  let shown = null;

  async function refresh() {
    const memory = await call("get_memory", { memory_id: id });
    const basis = await Promise.all(memory.based_on.slice(0, MAX_NAMED).map(basisLink));
    const ask = (act) => {
      question.open(act, memory);
      question.focus();
    };
    if (memory.version !== shown?.version) outcome.textContent = "";
    shown = memory;
    const warning = memory.status !== "erased" && warningAbout(memory);
    renderAround(element, () => [
      forThisTab.get("reviewing")
        ? backLink("/review", t.review.title)
        : backLink("/memories", t.tabs.memories),
      h(
        "div",
        {},
        h("h1", { id: "title" }, titleOf(memory)),
        h("p", { class: "muted" }, markOf(memory), " ", h("code", {}, id)),
      ),
      savedNotice(memory),
      disputes,
      warning &&
        h("p", { id: "warning", class: `note ${isOutOfUse(memory) ? "bad" : "warn"}` }, warning),
      h(
        "section",
        { class: "card stack" },
        h("p", { id: "content", class: "as-written" }, gist(memory)),
        memory.withheld && h("p", { id: "withheld", class: "muted" }, t.decisions.withheld),
        traitsOf(memory),
        basis.length > 0 &&
          h(
            "div",
            { id: "derived" },
            h("p", { class: "muted" }, t.versions.derivedFrom),
            h("ul", {}, basis),
          ),
        !isOutOfUse(memory) &&
          h(
            "div",
            { id: "trust" },
            trustAndAge(memory),
            h("p", { class: "muted" }, aboutTrust(memory)),
          ),
        memory.status !== "erased" && actions(memory, ask),
        question.element,
        outcome,
        detailsOf(memory, "content"),
      ),
      resting.element,
      versions.element,
    ]);
    // Not waited for: a search may itself be waiting for its model.
    contradicting(memory).then(
      (others) => memory === shown && showDisputes(others),
      () => {},
    );
    await Promise.all([versions.show(memory), resting.show()]);
  }

  function showDisputes(others) {
    const lines = others.map((other) => otherMemory(t.saved.contradiction, other));
    render(disputes, lines, lines.length > 0 && h("p", {}, reviewLink()));
  }

  function onClose(opener, done) {
    const isConfirmed = done && opener === "confirm";
    outcome.textContent = isConfirmed ? done : "";
    focusOn(isConfirmed ? outcome : document.getElementById(done ? "title" : opener));
  }

  return { refresh };
}

/** No tool lists one memory's contradictions, but a report on its title has them. */
async function contradicting(memory) {
  const isTold = justSaved(memory)?.similar?.some(({ relation }) => relation === "contradiction");
  if (isTold || isOutOfUse(memory)) return [];
  const query = [...memory.title].slice(0, MAX_QUERY).join("");
  const { conflicts } = await call("report", { query });
  const isThis = ({ memory_id }) => memory_id === memory.memory_id;
  return conflicts
    .map(({ first, second }) => [first, second])
    .filter((pair) => pair.some(isThis))
    .map((pair) => pair.find((side) => !isThis(side)));
}

function traitsOf({ kind, tags }) {
  const words = [...(kind === "fact" ? [] : [t.traits.kinds[kind]]), ...tags];
  return (
    words.length > 0 &&
    h(
      "p",
      { id: "traits", class: "card-head" },
      words.map((word) => chip(word)),
    )
  );
}

function actions(memory, ask) {
  const { memory_id, status, content_schema } = memory;
  const link = (id, path, tone, ...label) =>
    h("a", { id, class: `button ${tone}`, href: `#${path}` }, label);
  const retired = status === "retired";
  const edit = isOutOfUse(memory) ? t.memory.bringBack : t.memory.correct;
  return h(
    "div",
    { class: "actions" },
    isWorkshop(memory) && link("open-plan", pathOf(memory), "primary", t.memory.openPlan),
    FROM_FILES.includes(content_schema) && importLink(memory_id, t.files.updateFromFile),
    may.write() &&
      !ONLY_FROM_FILES.includes(content_schema) &&
      link("edit", `/memories/${memory_id}/edit`, "", icon("edit"), orPropose(edit, "change")),
    canConfirm(memory) &&
      button([icon("check"), t.confirming.start], () => ask("confirm"), { id: "confirm" }),
    may.write() && !retired && button(t.memory.forget, () => ask("forget"), { id: "forget" }),
  );
}

async function basisLink({ memory_id, version }) {
  const then = await call("get_memory", { memory_id, version });
  const mark =
    then.status === "superseded" ? chip(t.decisions.standings.superseded, "warn") : markOf(then);
  const link = h("a", { href: `#/memories/${memory_id}` }, titleOf(then));
  return h("li", {}, link, ` · ${t.versions.number(version)} `, mark);
}
