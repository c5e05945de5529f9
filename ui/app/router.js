// Where the page is: the route that the address names.

import { signal } from "../common/signal.js";
import { accessChanged, mustSignIn } from "../mcp/access.js";

/**
 * @typedef {object} Route
 * @property {string} path It may hold a memory's `:id`, and any other `:name`.
 * @property {() => Promise<import("../common/preact.js").Component>} load Gives the view.
 * @property {string} [section] The tab that it belongs to, as a key of `t.tabs`.
 * @property {() => boolean} [tab] Whether the header lists it.
 * @property {() => boolean} [needs] Whether the person's role allows it.
 */
/** @typedef {{ route?: Route, id?: string, name?: string }} Place */

/** Emits true if the person went there themselves, and false if the page took them. */
export const navigated = signal();

/** @type {Place} */
export let here = {};

/** @type {string | null} */
let ledTo = null;

/** @param {string} path */
export function go(path) {
  location.hash = ledTo = path;
}

/** @param {Route[]} routes The first stands for any unknown address. @param {Route} signIn */
export function followAddress(routes, signIn) {
  function arrive() {
    // The address stays, so that signing in leads back to it.
    here = mustSignIn ? { route: signIn } : match(routes, location.hash.slice(1));
    document.body.classList.toggle("signed-out", mustSignIn);
    navigated.emit(location.hash !== `#${ledTo}`);
    ledTo = null;
  }
  window.addEventListener("hashchange", arrive);
  accessChanged.listen(arrive);
  arrive();
}

/** @param {Route[]} routes @param {string} path @returns {Place} */
function match(routes, path) {
  for (const route of routes) {
    const pattern = route.path.replace(":id", "(?<id>\\w+)").replace(":name", "(?<name>.+)");
    const found = path.match(`^${pattern}$`);
    if (found) return { route, id: found.groups?.id, name: decoded(found.groups?.name) };
  }
  return { route: routes[0] };
}

/** @param {string | undefined} name */
function decoded(name) {
  try {
    return name && decodeURIComponent(name);
  } catch {
    return name;
  }
}
