// @ts-nocheck
// A plan's files: every format, for everyone or for one person, group or room.

import { h } from "../../common/dom.js";
import { t } from "../../app/i18n.js";
import { may } from "../../mcp/access.js";
import { nameOf } from "../timeline/lanes.js";
import { button, working } from "../../common/controls.js";
import { icon } from "../../common/icons.js";

const USUAL = ["pdf", "ics", "xlsx"];

/** `download({ format, audience })` passes the gate, like the plan's own button. */
export function handouts(workshop, download) {
  if (!may.export()) return null;
  const format = (name) => {
    const { title, about } = t.formats.names[name];
    return button(
      [h("span", {}, icon("download"), title), " ", h("small", {}, about)],
      () => whileWorking(() => download({ format: name, audience: workshop.audience })),
      { id: `download-${name}`, class: "format" },
    );
  };
  const others = Object.keys(t.formats.names).filter((name) => !USUAL.includes(name));
  return h(
    "div",
    { id: "handouts", role: "group", "aria-labelledby": "handouts-title" },
    h(
      "div",
      { class: "list-head" },
      h("h3", { id: "handouts-title" }, t.formats.title),
      audienceSelect(workshop),
    ),
    h("div", { class: "formats" }, USUAL.map(format)),
    h(
      "details",
      { id: "other-formats", class: "more" },
      h("summary", { id: "more-formats" }, t.formats.others),
      h("div", { class: "formats" }, others.map(format)),
    ),
  );
}

/** Shows that a file is being made, outside the plan, which is redrawn meanwhile. */
function whileWorking(run) {
  const sign = working(t.formats.making);
  document.getElementById("view").append(sign);
  return run().finally(() => sign.remove());
}

function audienceSelect(workshop) {
  const audiences = (workshop.isFull ? audiencesOf : groupsOf)(workshop).filter(
    ([, options]) => options.length,
  );
  const offered = audiences.flatMap(([, options]) => options.map(([value]) => value));
  if (!offered.includes(workshop.audience)) workshop.audience = undefined;
  if (!offered.length) return null;
  const option = ([value, text]) => h("option", { value }, text);
  const select = h(
    "select",
    { id: "audience", oninput: () => (workshop.audience = select.value || undefined) },
    option(["", t.notices.everyone]),
    audiences.map(([label, options]) => h("optgroup", { label }, options.map(option))),
  );
  select.value = workshop.audience ?? "";
  return h("p", { class: "for-whom" }, h("label", { for: "audience" }, t.formats.forWhom), select);
}

function groupsOf({ plan: { sessions } }) {
  const groups = sessions.map((_, index) => [`group:${index + 1}`, t.plan.group(index + 1)]);
  return [[t.formats.groups, groups.length > 1 ? groups : []]];
}

/** Whom a file can be for, with those who cancelled: their calendar file clears their diary. */
function audiencesOf({ finished, plan: shown, planFacts: { resources, roster } }) {
  const plan = shown ?? finished;
  const byName = (a, b) => a[1].localeCompare(b[1], undefined, { numeric: true });
  const ids = new Set(roster?.people?.map(({ id }) => id));
  const resource = (each) => [
    `${each.kind === "person" && ids.has(each.key) ? "staff" : each.kind}:${each.key}`,
    nameOf(each),
  ];
  const ofKind = (kind) => resources.filter((each) => each.kind === kind).map(resource);
  const groups = new Set(plan.sessions.map(({ group_name }) => group_name).filter(Boolean));
  const told = plan.notices.length ? plan.notices : (plan.release?.notices ?? []);
  const gone = told.filter(({ name }) => name).map(({ audience, name }) => [audience, name]);
  const waiting = plan.waitlisted_participants ? [["waiting_list", t.formats.waiting]] : [];
  const participant = ({ id, name, email, status }) => {
    const note = status === "cancelled" ? ` (${t.values.status.cancelled.toLowerCase()})` : "";
    return [`person:${id}`, `${name ?? email ?? id}${note}`];
  };
  return [
    [
      t.formats.groups,
      [...[...groups].map((name) => [`group:${name}`, t.plan.group(name)]), ...waiting],
    ],
    [t.fields.rooms, ofKind("room")],
    [t.fields.staff, ofKind("person")],
    [t.fields.attendance, (roster?.people ?? []).map(participant)],
    [t.notices.gone, gone],
  ].map(([label, options]) => [label, options.sort(byName)]);
}
