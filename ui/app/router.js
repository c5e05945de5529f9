// @ts-nocheck
// Shows the view that the address names, and keeps it up to date.
//
// A view is a function `(element, id) => ({ refresh, close })`. `refresh` reads from the server and
// draws; it runs at first and whenever the store changes. Both are optional. A route's `load`
// gives its view, which may first have to be fetched; its `needs` says whether the person's role
// allows it.

import { focusOn, h, render } from "../common/dom.js";
import { languageChanged, t } from "./i18n.js";
import { accessChanged, mustSignIn } from "../mcp/access.js";
import { McpError } from "../mcp/client.js";
import { storeChanged } from "../mcp/connection.js";
import { reloadButton } from "../common/controls.js";
import { explain } from "../common/errors.js";
import { signal } from "../common/signal.js";

/** Emits true if the person went there themselves, and false if the page took them. */
export const navigated = signal();

/** The route on screen, and what its address has: a memory's `:id`, or any other `:name`. */
export let here = { route: null, id: undefined };

let ledTo = null;

export function go(path) {
  location.hash = ledTo = path;
}

export function startRouter(main, routes, signIn) {
  let shown = null;

  async function show({ moveFocus }) {
    shown?.view?.close?.();
    // The address stays, so that signing in leads back to it.
    here = mustSignIn ? { route: signIn } : match(routes, location.hash.slice(1));
    document.body.classList.toggle("signed-out", mustSignIn);
    const element = h("div", { class: "view" });
    const opened = (shown = { element, ...here });
    main.replaceChildren(element);
    navigated.emit(location.hash !== `#${ledTo}`);
    ledTo = null;
    await refresh();
    if (shown !== opened || !moveFocus) return;
    // Someone talking to the assistant stays in the conversation, unless they follow a link in it.
    if (document.activeElement.matches("#assistant :not(a)")) return;
    window.scrollTo(0, 0);
    focusOn(element.querySelector("h1"), { scroll: false });
  }

  async function refresh() {
    const opened = shown;
    const { element, route, id, name } = opened;
    try {
      if (route.needs?.() === false) throw new McpError({ code: "Forbidden" });
      const view = await route.load();
      if (shown !== opened) return;
      opened.view ??= view(element, id ?? name);
      await opened.view.refresh?.();
    } catch (error) {
      // What is already on screen is worth more than an error: the banner tells of an outage.
      if (error.code === "NotFound" || !element.querySelector("h1"))
        render(element, failure(error));
    }
    // The browser's history keeps titles beyond a sign-out or an erasure, so no stored text is one.
    const isStored = here.id ?? here.name;
    const heading = isStored ? t.tabs[here.route.section] : main.querySelector("h1")?.textContent;
    document.title = heading ? `${heading} · Mnemo` : "Mnemo";
  }

  window.addEventListener("hashchange", () => show({ moveFocus: true }));
  languageChanged.listen(() => show({ moveFocus: false }));
  accessChanged.listen(() => show({ moveFocus: true }));
  storeChanged.listen(refresh);
  show({ moveFocus: false });
}

function match(routes, path) {
  for (const route of routes) {
    const pattern = route.path.replace(":id", "(?<id>\\w+)").replace(":name", "(?<name>.+)");
    const found = path.match(`^${pattern}$`);
    if (found) return { route, id: found.groups?.id, name: decoded(found.groups?.name) };
  }
  return { route: routes[0], id: undefined };
}

function decoded(name) {
  try {
    return name && decodeURIComponent(name);
  } catch {
    return name;
  }
}

function failure(error) {
  return h(
    "section",
    { class: "card stack" },
    h("h1", {}, t.errors.cannotShow),
    h("p", {}, explain(error)),
    h(
      "p",
      { class: "actions" },
      reloadButton(error),
      h("a", { class: "button", href: "#/" }, t.errors.goHome),
    ),
  );
}
