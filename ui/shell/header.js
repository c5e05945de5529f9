// The name, the tabs, the language switch, and what happens to the data.

import { focusOn, h, render } from "../dom.js";
import { language, languageChanged, LANGUAGES, switchLanguage, t } from "../i18n.js";
import { statusChanged, storage } from "../mcp/connection.js";
import { action, button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { here, navigated } from "../router.js";
import { ROUTES } from "../routes.js";

// Made once: the header is redrawn when the server stops, and could not fetch it then.
const LOGO = h("img", { src: "favicon.svg", alt: "" });

export function mountHeader(container) {
  const draw = () => render(container, skipLink(), bar(), storageStrip());
  for (const change of [navigated, languageChanged, statusChanged]) change.listen(draw);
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
    h(
      "nav",
      { "aria-label": t.header.sections },
      ROUTES.filter((route) => route.tab).map(tab),
      h("button", { id: "to-assistant", type: "button", onclick: toAssistant }, t.assistant.title),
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
    t.tabs[section],
  );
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

function storageStrip() {
  const kind = storage ? (storage.synthetic_only ? "temporary" : "durable") : "unknown";
  const { name, detail } = t.storage[kind];
  const minutes = storage ? Math.round(storage.session_idle_timeout_seconds / 60) : 0;
  return h(
    "p",
    { id: "storage", class: kind },
    icon(kind === "durable" ? "store" : "clock"),
    h("span", {}, h("strong", {}, name), " ", h("span", { class: "detail" }, detail(minutes))),
  );
}
