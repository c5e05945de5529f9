// @ts-nocheck
// The name, the tabs, the language switch, and who is signed in or what happens to the data.

import { focusOn, h, render } from "../common/dom.js";
import { language, languageChanged, LANGUAGES, switchLanguage, t } from "./i18n.js";
import { member, mustSignIn, signOut } from "../mcp/access.js";
import { statusChanged, storage } from "../mcp/connection.js";
import { inboxChanged, waiting } from "../team/inbox.js";
import { action, button } from "../common/controls.js";
import { icon } from "../common/icons.js";
import { here, navigated } from "./router.js";
import { ROUTES } from "./routes.js";

// Made once: the header is redrawn when the server stops, and could not fetch it then.
const LOGO = h("img", { src: "favicon.svg", alt: "" });

export function mountHeader(container) {
  const draw = () => render(container, skipLink(), bar(), member ? memberStrip() : storageStrip());
  for (const change of [navigated, languageChanged, statusChanged, inboxChanged])
    change.listen(draw);
  draw();
}

function skipLink() {
  const toHeading = () => focusOn(document.querySelector("main h1"));
  return button(t.header.skip, toHeading, { id: "skip", class: "skip" });
}

function bar() {
  const toAssistant = () => focusOn(document.getElementById("say"));
  return h(
    "div",
    { class: "bar" },
    h("a", { id: "brand", href: "#/" }, LOGO, "Mnemo"),
    !mustSignIn &&
      h(
        "nav",
        { "aria-label": t.header.sections },
        ROUTES.filter((route) => route.tab?.()).map(tab),
        h(
          "button",
          { id: "to-assistant", type: "button", onclick: toAssistant },
          t.assistant.title,
        ),
      ),
    h(
      "div",
      { class: "languages", role: "group", "aria-label": t.header.language },
      Object.keys(LANGUAGES).map(languageButton),
    ),
  );
}

function tab({ path, section }) {
  const current = here.route?.section === section && (here.route.path === path ? "page" : "true");
  return h(
    "a",
    { id: `tab-${section}`, href: `#${path}`, "aria-current": current },
    section === "inbox" ? inboxLabel() : t.tabs[section],
  );
}

function inboxLabel() {
  return [
    icon("inbox"),
    h("span", { class: "label" }, t.tabs.inbox),
    waiting > 0 && [
      h("span", { id: "waiting-count", class: "count", "aria-hidden": "true" }, waiting),
      h("span", { class: "unseen" }, `, ${t.inbox.waiting(waiting)}`),
    ],
  ];
}

function languageButton(code) {
  const attributes = {
    id: `language-${code}`,
    type: "button",
    lang: code,
    "aria-pressed": String(code === language),
    onclick: action(() => switchLanguage(code)),
  };
  return h("button", attributes, LANGUAGES[code].name);
}

function memberStrip() {
  const { name, role, tenant } = member;
  return h(
    "p",
    { id: "storage", class: "member" },
    icon("person"),
    h(
      "span",
      { id: "member" },
      h("strong", {}, name),
      ` · ${t.team.roles[role].name}`,
      tenant !== "default" && ` · ${t.team.named(tenant)}`,
    ),
    h("span", { class: "detail" }, t.team.roles[role].about),
    h("button", { id: "sign-out", type: "button", onclick: signOut }, t.team.signOut),
  );
}

function storageStrip() {
  const kind = storage ? (storage.synthetic_only ? "temporary" : "durable") : "unknown";
  const { name, detail } = mustSignIn ? t.team.storage : t.storage[kind];
  const minutes = storage ? Math.round(storage.session_idle_timeout_seconds / 60) : 0;
  return h(
    "p",
    { id: "storage", class: kind },
    icon(kind === "durable" ? "store" : "clock"),
    h("span", {}, h("strong", {}, name), " ", h("span", { class: "detail" }, detail(minutes))),
  );
}
