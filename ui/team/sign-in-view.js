// The way in to a server that asks for a token. It stands in for any view until it has one.

import { t } from "../app/i18n.js";
import { Button } from "../common/buttons.js";
import { focusSoon } from "../common/focus.js";
import { Field, Form } from "../common/form.js";
import { h, useState } from "../common/preact.js";
import { signOut, tabOwner, token } from "../mcp/access.js";
import { signIn } from "../mcp/connection.js";

export function SignInView() {
  const words = t.signIn;
  const owner = tabOwner();
  const [secret, setSecret] = useState("");
  const [remember, setRemember] = useState(false);
  const [error, setError] = useState("");

  async function submit() {
    const typed = secret.trim().replace(/^Bearer\s+/i, "");
    // Anything else could not travel in a header.
    const couldBeOne = /^[!-~]{1,500}$/.test(typed);
    if (couldBeOne && (await signIn(typed, { remember }))) return;
    setError(typed ? words.unknown : t.errors.rules.blank());
    focusSoon("#field-token");
  }

  return h(
    Form,
    { id: "sign-in", class: "card stack", onSubmit: submit },
    h("div", {}, h("h1", {}, words.title), h("p", { class: "muted" }, words.about)),
    token &&
      h(
        "p",
        { id: "lapsed", class: "note warn" },
        words.lapsed,
        " ",
        owner && words.kept(owner.name),
      ),
    h(Field, {
      name: "token",
      type: "password",
      label: words.token,
      value: secret,
      onInput: setSecret,
      error,
    }),
    h(Field, {
      name: "remember",
      type: "checkbox",
      label: words.remember,
      hint: words.aboutRemembering,
      value: remember,
      onInput: setRemember,
    }),
    h(
      "div",
      { class: "actions" },
      h(Button, { id: "enter", class: "primary" }, words.title),
      token && h(Button, { id: "sign-out", onClick: signOut }, words.discard),
    ),
    h("p", { class: "muted" }, words.howToGetOne, " ", h("code", {}, "mnemo store token add")),
  );
}
