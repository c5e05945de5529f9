// For someone who is starting: how it works, and a file or a template to start from.

import { t } from "../app/i18n.js";
import { Icon } from "../common/icon.js";
import { h } from "../common/preact.js";

export function HowItWorks() {
  /** @type {{ title: string, text: string }[]} */
  const steps = t.home.steps;
  return [
    h("h2", { class: "unseen" }, t.home.howItWorks),
    h(
      "ol",
      { class: "steps" },
      steps.map(({ title, text }, index) =>
        h(
          "li",
          { class: "card" },
          h(
            "div",
            { class: `sketch step-${index + 1}`, "aria-hidden": true },
            h("i", {}),
            h("i", {}),
          ),
          h("h3", {}, title),
          h("p", { class: "muted" }, text),
        ),
      ),
    ),
  ];
}

export function FileInvitation() {
  return h(
    "a",
    { id: "import", class: "card from-file", href: "#/import" },
    h(Icon, { name: "upload" }),
    h("strong", {}, t.files.fromHome),
    h("span", { class: "muted" }, t.files.fromHomeAbout),
  );
}

export function Templates() {
  const items = Object.keys(t.templates).map((name) =>
    h(
      "li",
      {},
      h(
        "a",
        { id: `template-${name}`, class: "card", href: `#/templates/${name}/new` },
        h("strong", {}, t.templates[name].title),
        h("span", { class: "muted" }, t.templates[name].about),
      ),
    ),
  );
  return h(
    "section",
    { id: "templates", class: "stack" },
    h("h2", {}, t.home.templates),
    h("ul", {}, items),
  );
}
