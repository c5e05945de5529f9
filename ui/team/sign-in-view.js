// @ts-nocheck
// The way in to a server that asks for a token. It stands in for any view until it has one.

import { h, render } from "../common/dom.js";
import { t } from "../app/i18n.js";
import { signOut, tabOwner, token } from "../mcp/access.js";
import { signIn } from "../mcp/connection.js";
import { action, button } from "../common/controls.js";
import { field } from "../common/field.js";

export function signInView(element) {
  const words = t.signIn;
  const owner = tabOwner();
  const unkept = () => {};
  const secret = field({ name: "token", type: "password", label: words.token }, "", unkept);
  const remember = field(
    { name: "remember", type: "checkbox", label: words.remember, hint: words.aboutRemembering },
    false,
    unkept,
  );

  async function submit() {
    const typed = secret.input.value.trim().replace(/^Bearer\s+/i, "");
    // Anything else could not travel in a header.
    const couldBeOne = /^[!-~]{1,500}$/.test(typed);
    if (couldBeOne && (await signIn(typed, { remember: remember.input.checked }))) return;
    secret.showError(typed ? words.unknown : t.errors.rules.blank());
    secret.input.focus();
  }

  render(
    element,
    h(
      "form",
      { id: "sign-in", class: "card stack", novalidate: true, onsubmit: action(submit) },
      h("div", {}, h("h1", {}, words.title), h("p", { class: "muted" }, words.about)),
      token &&
        h(
          "p",
          { id: "lapsed", class: "note warn" },
          words.lapsed,
          " ",
          owner && words.kept(owner.name),
        ),
      secret.element,
      remember.element,
      h(
        "div",
        { class: "actions" },
        h("button", { id: "enter", class: "button primary" }, words.title),
        token && button(words.discard, signOut, { id: "sign-out" }),
      ),
      h("p", { class: "muted" }, words.howToGetOne, " ", h("code", {}, "mnemo store token add")),
    ),
  );
  return {};
}
