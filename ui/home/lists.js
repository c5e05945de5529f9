// @ts-nocheck
// On the home view: released plans that need attention, and a file or a template to start from.

import { h } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { distinctTitle } from "../briefs/titles.js";
import { TEMPLATES } from "../workshop/model/example.js";
import { chip } from "../common/controls.js";
import { icon } from "../common/icons.js";

const TONES = { revoked: "bad", broken: "bad", outdated: "warn" };

export function needingAttention(plans) {
  const item = (plan) => {
    const { memory_id, standing, reasons } = plan;
    const mark = chip(t.home.standings[standing], TONES[standing]);
    return h(
      "li",
      {},
      h(
        "a",
        { id: `attend-${memory_id}`, href: `#/workshops/${memory_id}` },
        h("strong", {}, distinctTitle(plan, plans), " ", mark),
        h("span", { class: "gist" }, reasons.join(" ")),
      ),
    );
  };
  const items = plans.filter(({ standing }) => standing in TONES).map(item);
  return (
    items.length > 0 && [h("h2", {}, t.home.attention), h("ul", { class: "memory-list" }, items)]
  );
}

export function fileInvitation() {
  return h(
    "a",
    { id: "import", class: "card from-file", href: "#/import" },
    icon("upload"),
    h("strong", {}, t.files.fromHome),
    h("span", { class: "muted" }, t.files.fromHomeAbout),
  );
}

export function templateList() {
  const item = (name) =>
    h(
      "li",
      {},
      h(
        "a",
        { id: `template-${name}`, class: "card", href: `#/templates/${name}/new` },
        h("strong", {}, t.templates[name].title),
        h("span", { class: "muted" }, t.templates[name].about),
      ),
    );
  return h(
    "section",
    { id: "templates", class: "stack" },
    h("h2", {}, t.home.templates),
    h("ul", {}, TEMPLATES.map(item)),
  );
}
