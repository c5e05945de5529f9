// @ts-nocheck
// Long lists of people or activities, one line each, of which the first few are shown.

import { h } from "./dom.js";
import { t } from "../app/i18n.js";
import { chip } from "./controls.js";

const SHOWN = 12;

/** `line(item)` gives `[name, details, mark]`. */
export function roll(id, items, line) {
  if (!items.length) return null;
  const list = (some) =>
    h(
      "ul",
      { class: "roll" },
      some
        .map(line)
        .map(([name, details, mark]) =>
          h(
            "li",
            {},
            h("strong", {}, name, mark && [" ", mark]),
            " ",
            h("span", { class: "muted" }, details.filter(Boolean).join(" · ")),
          ),
        ),
    );
  const rest = items.slice(SHOWN);
  // Thousands of lines are drawn only if they are asked for.
  const fill = ({ target }) => target.children.length === 1 && target.append(list(rest));
  return h(
    "div",
    { id },
    list(items.slice(0, SHOWN)),
    rest.length > 0 &&
      h(
        "details",
        { id: `${id}-rest`, class: "more", ontoggle: fill },
        h("summary", { id: `${id}-more` }, t.files.more(rest.length)),
      ),
  );
}

export function peopleRoll(listId, people, ranked) {
  return roll(listId, people, ({ id, name, email, group, choices = [], status }) => [
    name ?? email ?? id,
    [
      email,
      group && t.plan.group(group),
      ...choices.map((title, at) => (ranked && choices[1] ? `${at + 1}.\u00a0${title}` : title)),
    ],
    status === "cancelled" && chip(t.values.status.cancelled, "warn"),
  ]);
}
