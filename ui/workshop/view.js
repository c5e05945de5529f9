// @ts-nocheck
// One workshop, of either kind: its heading, its facts, its plan, its releases and its versions.

import { announce, focusOn, h, render } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { workshopOf } from "./model/opened.js";
import { isConflict } from "./model/workshop.js";
import {
  backLink,
  button,
  chip,
  formLink,
  importLink,
  orPropose,
  working,
} from "../common/controls.js";
import { dependants } from "../decisions/dependants.js";
import { icon } from "../common/icons.js";
import { markOf } from "../memories/marks.js";
import { savedNotice } from "../review/saved.js";
import { versionList } from "../memories/versions.js";
import { fullContent } from "./full.js";
import { simpleContent } from "./simple.js";

/** Starts a new frame if the brief changes its kind. */
export function workshopView(element, id) {
  let shown = null;
  let closed = false;

  async function refresh() {
    const workshop = await workshopOf(id);
    if (closed) return;
    if (workshop !== shown?.workshop) {
      shown?.close();
      shown = frame(element, workshop);
    }
    await shown.refresh();
  }

  function close() {
    closed = true;
    shown?.close();
  }

  return { refresh, close };
}

/**
 * Draws what both kinds share around the content of one. The content may have a lasting `form`, and
 * its `describe()` gives `{ head, facts, invitation, outcome }` for each drawing.
 */
function frame(element, workshop) {
  const versions = versionList(workshop.id);
  const releases = dependants(workshop.id);
  // The form stands between them and is never redrawn, so typing in it is not disturbed.
  const [top, bottom] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const contentOf = workshop.isFull ? fullContent : simpleContent;
  const content = contentOf(workshop, { draw, download, editLink, showOutcome });
  let wasWorking = false;

  async function refresh() {
    await workshop.refresh();
    await Promise.all([versions.show(workshop.memory), releases.show()]);
  }

  function draw() {
    if (!workshop.memory) return;
    if (!element.contains(top))
      render(element, top, content.form, bottom, releases.element, versions.element);
    if (workshop.working && !wasWorking) announce(t.full.working);
    wasWorking = workshop.working;
    const { head, facts, invitation, outcome } = content.describe();
    render(
      top,
      backLink("/", t.tabs.workshops),
      heading(head),
      savedNotice(workshop.memory),
      facts,
      invitation && invitationNote(invitation),
    );
    bottom.setAttribute("aria-busy", String(workshop.working));
    render(bottom, workshop.working && working(t.full.working), outcome);
  }

  function heading({ title, details, isLong, action, canImport }) {
    const { id, memory } = workshop;
    return h(
      "div",
      { class: "page-head" },
      h(
        "div",
        { class: isLong && "long-title" },
        h("h1", { id: "title" }, title),
        h(
          "p",
          { class: "muted details" },
          chip(t.versions.number(memory.version)),
          markOf(memory),
          details.map((detail) => h("span", {}, detail, " ")),
        ),
      ),
      h(
        "p",
        { class: "actions" },
        action,
        canImport && importLink(id, t.files.store),
        memory.status !== "erased" &&
          formLink(`/workshops/${id}/edit`, [icon("edit"), orPropose(t.workshop.edit, "change")], {
            id: "edit",
          }),
      ),
    );
  }

  function editLink(label = t.workshop.edit) {
    return formLink(`/workshops/${workshop.id}/edit`, orPropose(label, "change"));
  }

  async function showOutcome() {
    await workshop.refresh();
    focusOn(bottom.querySelector("#news, h2"), { scroll: "start" });
  }

  /** Gives whether the file was saved. If not, the focus goes to the reason. */
  async function download(plan, wanted) {
    try {
      announce(t.plan.saved((await workshop.download(plan, wanted)).filename));
      return true;
    } catch (error) {
      if (!isConflict(error)) throw error;
      focusOn(document.getElementById(workshop.refusal === error ? "refusal" : "blocked-title"));
      return false;
    }
  }

  return { workshop, refresh, close: workshop.changed.listen(draw) };
}

/** Invites a visitor to break an example's plan. */
function invitationNote({ id, lead, story, label, run }) {
  return h(
    "div",
    { class: "note invitation" },
    h("p", {}, h("strong", {}, lead), " ", story),
    button(label, run, { id, class: "accent" }),
  );
}
