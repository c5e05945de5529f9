// One memory: what it says now, how to correct or forget it, and its history.

import { focusOn, h, render } from "../dom.js";
import { t } from "../i18n.js";
import { forThisTab } from "../kept.js";
import { call } from "../mcp/connection.js";
import { forget, isWorkshop, pathOf } from "../model/memories.js";
import { ONLY_FROM_FILES, RESOURCE_SCHEMA, ROSTER_SCHEMA } from "../model/structured.js";
import { detailsOf } from "../parts/contents.js";
import { action, backLink, button, chip, importLink } from "../parts/controls.js";
import { dependants } from "../parts/decision/dependants.js";
import { explainProblem } from "../parts/errors.js";
import { field } from "../parts/field.js";
import { icon } from "../parts/icons.js";
import { isOutOfUse, markOf, titleOf, warningAbout } from "../parts/marks.js";
import { gist } from "../parts/memory-list.js";
import { versionList } from "../parts/versions.js";

const MOST_NAMED = 20;
const FROM_FILES = [ROSTER_SCHEMA, RESOURCE_SCHEMA, ...ONLY_FROM_FILES];

export function memoryView(element, id) {
  const versions = versionList(id);
  const resting = dependants(id);
  const question = h("div");
  // The version that the person chose to forget, and the reason typed so far.
  const keep = (forgetting) => forThisTab.set(`forgetting:${id}`, forgetting);

  async function refresh() {
    const memory = await call("get_memory", { memory_id: id });
    const basis = await Promise.all(memory.based_on.slice(0, MOST_NAMED).map(basisLink));
    const startForgetting = () => ask({ version: memory.version, reason: "" }).focus();
    const warning = memory.status !== "erased" && warningAbout(memory);
    render(
      element,
      backLink("/memories", t.tabs.memories),
      h(
        "div",
        {},
        h("h1", { id: "title" }, titleOf(memory)),
        h(
          "p",
          { class: "muted" },
          chip(t.versions.number(memory.version)),
          " ",
          markOf(memory),
          " ",
          h("code", {}, id),
        ),
      ),
      warning &&
        h("p", { id: "warning", class: `note ${isOutOfUse(memory) ? "bad" : "warn"}` }, warning),
      h(
        "section",
        { class: "card stack" },
        h("p", { id: "content", class: "as-written" }, gist(memory)),
        basis.length > 0 &&
          h(
            "div",
            { id: "derived" },
            h("p", { class: "muted" }, t.versions.derivedFrom),
            h("ul", {}, basis),
          ),
        memory.status !== "erased" && actions(memory, startForgetting),
        question,
        detailsOf(memory, "content"),
      ),
      resting.element,
      versions.element,
    );
    await Promise.all([versions.show(memory), resting.show()]);
  }

  function ask(forgetting) {
    const reason = field({ name: "reason", type: "text" }, forgetting.reason, (text) =>
      keep(Object.assign(forgetting, { reason: text })),
    );

    async function confirm() {
      try {
        await forget({ memory_id: id, version: forgetting.version }, forgetting.reason);
        close();
      } catch (error) {
        const [conflict] = error.details?.conflicts ?? [];
        const [problem] = error.details?.problems ?? [];
        if (!conflict && !problem) throw error;
        forgetting.version = conflict?.current_version ?? forgetting.version;
        reason.showError(problem ? explainProblem(problem) : t.memory.changedMeanwhile);
        reason.input.focus();
        if (conflict) await refresh();
      }
    }

    render(
      question,
      h(
        "form",
        { class: "note warn stack", novalidate: true, onsubmit: action(confirm) },
        h("p", {}, t.memory.aboutForgetting),
        reason.element,
        h(
          "div",
          { class: "actions" },
          h("button", { id: "confirm-forget", class: "button primary" }, t.memory.confirmForget),
          button(t.form.cancel, close),
        ),
      ),
    );
    return reason.input;
  }

  function close() {
    keep(null);
    render(question);
    focusOn(document.getElementById("title"));
  }

  const unfinished = forThisTab.get(`forgetting:${id}`);
  if (unfinished) ask(unfinished);
  return { refresh };
}

function actions(memory, startForgetting) {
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
    !ONLY_FROM_FILES.includes(content_schema) &&
      link("edit", `/memories/${memory_id}/edit`, "", icon("edit"), edit),
    !retired && button(t.memory.forget, startForgetting, { id: "forget" }),
  );
}

async function basisLink({ memory_id, version }) {
  const then = await call("get_memory", { memory_id, version });
  const mark =
    then.status === "superseded" ? chip(t.decisions.standings.superseded, "warn") : markOf(then);
  const link = h("a", { href: `#/memories/${memory_id}` }, titleOf(then));
  return h("li", {}, link, ` · ${t.versions.number(version)} `, mark);
}
