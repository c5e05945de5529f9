// The name, the tabs, the language switch, and who is signed in or what happens to the data.

import { action } from "../common/action.js";
import { Button } from "../common/buttons.js";
import { focusOn } from "../common/focus.js";
import { useSignals } from "../common/hooks.js";
import { Icon } from "../common/icon.js";
import { Fragment, h } from "../common/preact.js";
import { member, mustSignIn, signOut } from "../mcp/access.js";
import { statusChanged, storage } from "../mcp/connection.js";
import { inboxChanged, waiting } from "../team/inbox.js";
import { LANGUAGES, language, languageChanged, switchLanguage, t } from "./i18n.js";
import { here, navigated } from "./router.js";
import { ROUTES } from "./routes.js";

export function Header() {
  useSignals(navigated, languageChanged, statusChanged, inboxChanged);
  const toHeading = () => focusOn(document.querySelector("main h1"));
  return h(
    Fragment,
    {},
    h(Button, { id: "skip", class: "skip", onClick: toHeading }, t.header.skip),
    h(
      "div",
      { class: "bar" },
      h("a", { id: "brand", href: "#/" }, h("img", { src: "favicon.svg", alt: "" }), "Mnemo"),
      !mustSignIn && h(Tabs, {}),
      h(Languages, {}),
    ),
    member ? h(Member, member) : h(Storage, {}),
  );
}

function Tabs() {
  const toAssistant = () => focusOn(document.getElementById("say"));
  return h(
    "nav",
    { "aria-label": t.header.sections },
    ROUTES.filter((route) => route.tab?.()).map((route) => h(Tab, { key: route.path, route })),
    h(
      "button",
      { id: "to-assistant", type: "button", onClick: toAssistant },
      h(Icon, { name: "speech" }),
      h("span", { class: "label" }, t.assistant.title),
    ),
  );
}

/** @param {{ route: import("./router.js").Route }} props */
function Tab({ route }) {
  const { path, section = "" } = route;
  const isInside = here.route?.section === section || undefined;
  const current = here.route === route ? "page" : isInside;
  return h(
    "a",
    { id: `tab-${section}`, href: `#${path}`, "aria-current": current },
    section === "inbox" ? h(InboxLabel, {}) : t.tabs[section],
  );
}

function InboxLabel() {
  return [
    h(Icon, { name: "inbox" }),
    h("span", { class: "label" }, t.tabs.inbox),
    waiting > 0 && [
      h("span", { id: "waiting-count", class: "count", "aria-hidden": true }, waiting),
      h("span", { class: "unseen" }, `, ${t.inbox.waiting(waiting)}`),
    ],
  ];
}

function Languages() {
  return h(
    "div",
    { class: "languages", role: "group", "aria-label": t.header.language },
    Object.entries(LANGUAGES).map(([code, { name }]) =>
      h(
        "button",
        {
          id: `language-${code}`,
          type: "button",
          lang: code,
          "aria-pressed": code === language,
          onClick: action(() => switchLanguage(code)),
        },
        name,
      ),
    ),
  );
}

/** @param {{ name: string, role: string, tenant: string }} props */
function Member({ name, role, tenant }) {
  return h(
    "p",
    { id: "storage", class: "member" },
    h(Icon, { name: "person" }),
    h(
      "span",
      { id: "member" },
      h("strong", {}, name),
      ` · ${t.team.roles[role].name}`,
      tenant !== "default" && ` · ${t.team.named(tenant)}`,
    ),
    h("span", { class: "detail" }, t.team.roles[role].about),
    h("button", { id: "sign-out", type: "button", onClick: signOut }, t.team.signOut),
  );
}

function Storage() {
  const kind = storage ? (storage.synthetic_only ? "temporary" : "durable") : "unknown";
  const { name, detail } = mustSignIn ? t.team.storage : t.storage[kind];
  const minutes = storage ? Math.round(storage.session_idle_timeout_seconds / 60) : 0;
  return h(
    "p",
    { id: "storage", class: kind },
    h(Icon, { name: kind === "durable" ? "store" : "clock" }),
    h("span", {}, h("strong", {}, name), " ", h("span", { class: "detail" }, detail(minutes))),
  );
}
