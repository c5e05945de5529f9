// Shows the view that the address names, and keeps it up to date.
//
// A view is a function `(element, id) => ({ refresh, close })`. `refresh` reads from the server and
// draws; it runs at first and whenever the store changes. Both are optional. A route's `load`
// gives its view, which may first have to be fetched.

import { focusOn, h, render } from "./dom.js";
import { languageChanged, t } from "./i18n.js";
import { storeChanged } from "./mcp/connection.js";
import { reloadButton } from "./parts/controls.js";
import { explain } from "./parts/errors.js";
import { signal } from "./signal.js";

export const navigated = signal();

/** The route on screen, and what its address has: a memory's `:id`, or any other `:name`. */
export let here = { route: null, id: undefined };

export function go(path) {
  location.hash = path;
}

export function startRouter(main, routes) {
  let shown = null;

  async function show({ moveFocus }) {
    shown?.view?.close?.();
    here = match(routes, location.hash.slice(1));
    const element = h("div", { class: "view" });
    const opened = (shown = { element, ...here });
    main.replaceChildren(element);
    navigated.emit();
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
      const view = await route.load();
      if (shown !== opened) return;
      opened.view ??= view(element, id ?? name);
      await opened.view.refresh?.();
    } catch (error) {
      // What is already on screen is worth more than an error: the banner tells of an outage.
      if (error.code === "NotFound" || !element.querySelector("h1"))
        render(element, failure(error));
    }
    const heading = main.querySelector("h1")?.textContent;
    document.title = heading ? `${heading} · Mnemo` : "Mnemo";
  }

  window.addEventListener("hashchange", () => show({ moveFocus: true }));
  languageChanged.listen(() => show({ moveFocus: false }));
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
