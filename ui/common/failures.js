// How a view shows what went wrong.

import { t } from "../app/i18n.js";
import { Button, ButtonLink } from "./buttons.js";
import { explain } from "./errors.js";
import { h } from "./preact.js";

/** @import { Failure } from "./errors.js" */

/** Stands in for a whole view. @param {{ error: Failure }} props */
export function CannotShow({ error }) {
  return h(
    "section",
    { class: "card stack" },
    h("h1", {}, t.errors.cannotShow),
    h("p", {}, explain(error)),
    h(
      "p",
      { class: "actions" },
      h(ReloadButton, { error }),
      h(ButtonLink, { to: "/" }, t.errors.goHome),
    ),
  );
}

/** The way on from a module that was cut off. @param {{ error: Failure }} props */
export function ReloadButton({ error }) {
  if (error.code !== "CutOff") return null;
  return h(Button, { class: "primary", onClick: () => location.reload() }, t.errors.reload);
}

/**
 * A refusal, where the person acted. `quote` adds the server's own sentence,
 * for a cause that only it can word: what is wrong with a file.
 * @param {{ error: Failure, advice?: string | false, quote?: boolean }} props
 */
export function Refusal({ error, advice, quote }) {
  const { code = "", message } = error;
  const isQuoted = quote && ["InvalidInput", "LimitExceeded"].includes(code) && message !== code;
  return h(
    "div",
    { id: "refusal", class: "note bad", role: "alert" },
    h(
      "p",
      {},
      isQuoted
        ? [
            h("strong", {}, t.plan.refused),
            " ",
            h("span", { lang: error.details?.language ?? "en" }, message),
          ]
        : explain(error),
    ),
    advice && h("p", {}, advice),
  );
}
