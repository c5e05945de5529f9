// One memory: what it says now, how to correct or forget it, and its history.

import { focusOn, h, render } from "../dom.js";
import { t } from "../i18n.js";
import { forThisTab } from "../kept.js";
import { call } from "../mcp/connection.js";
import { forget, isWorkshop, pathOf } from "../model/memories.js";
import { action, backLink, button, chip } from "../parts/controls.js";
import { explainProblem } from "../parts/errors.js";
import { field } from "../parts/field.js";
import { icon } from "../parts/icons.js";
import { gist } from "../parts/memory-list.js";
import { versionList } from "../parts/versions.js";

export function memoryView(element, id) {
  const versions = versionList(id);
  const question = h("div");
  // The version that the person chose to forget, and the reason typed so far.
  const keep = (forgetting) => forThisTab.set(`forgetting:${id}`, forgetting);

  async function refresh() {
    const memory = await call("get_memory", { memory_id: id });
    const retired = memory.status === "retired";
    const startForgetting = () => ask({ version: memory.version, reason: "" }).focus();
    render(
      element,
      backLink("/memories", t.tabs.memories),
      h(
        "div",
        {},
        h("h1", { id: "title" }, memory.title),
        h(
          "p",
          { class: "muted" },
          chip(t.versions.number(memory.version)),
          " ",
          retired && chip(t.versions.retired, "warn"),
          " ",
          h("code", {}, id),
        ),
      ),
      h(
        "section",
        { class: "card stack" },
        h("p", { id: "content", class: "as-written" }, gist(memory)),
        h(
          "div",
          { class: "actions" },
          isWorkshop(memory) &&
            h(
              "a",
              { id: "open-plan", class: "button primary", href: `#${pathOf(memory)}` },
              t.memory.openPlan,
            ),
          h(
            "a",
            { id: "edit", class: "button", href: `#/memories/${id}/edit` },
            icon("edit"),
            retired ? t.memory.bringBack : t.memory.correct,
          ),
          !retired && button(t.memory.forget, startForgetting, { id: "forget" }),
        ),
        question,
      ),
      versions.element,
    );
    await versions.show(memory);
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
