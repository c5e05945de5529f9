// Lists that are too long to show at once.

import { t } from "../app/i18n.js";
import { Button } from "./buttons.js";
import { Chip } from "./layout.js";
import { h, useState } from "./preact.js";

/** @import { Children, Rest } from "./preact.js" */

const SHOWN = 12;

/**
 * A folded panel, whose content is drawn only once it has been opened.
 * @param {{ summary: Children, summaryId?: string, content: () => Children } & Rest} props
 */
export function Folded({ summary, summaryId, content, ...rest }) {
  const [wasOpened, setOpened] = useState(false);
  return h(
    "details",
    { onToggle: () => setOpened(true), ...rest },
    h("summary", { id: summaryId }, summary),
    wasOpened && content(),
  );
}

/**
 * One line for each item, of which the first few are shown.
 * @param {{ id: string, items: any[], line: (item: any) => [name: string, details: unknown[], mark?: Children] }} props
 */
export function Roll({ id, items, line }) {
  if (!items.length) return null;
  const list = (/** @type {any[]} */ some) =>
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
  return h(
    "div",
    { id },
    list(items.slice(0, SHOWN)),
    rest.length > 0 &&
      h(Folded, {
        id: `${id}-rest`,
        class: "more",
        summaryId: `${id}-more`,
        summary: t.files.more(rest.length),
        content: () => list(rest),
      }),
  );
}

/** @param {{ id: string, people: any[], ranked?: boolean }} props */
export function PeopleRoll({ id, people, ranked }) {
  const numbered = (/** @type {string[]} */ choices) =>
    choices.map((title, at) => (ranked && choices[1] ? `${at + 1}.\u00a0${title}` : title));
  return h(Roll, {
    id,
    items: people,
    line: ({ id, name, email, group, choices = [], status }) => [
      name ?? email ?? id,
      [email, group && t.plan.group(group), ...numbered(choices)],
      status === "cancelled" && h(Chip, { tone: "warn" }, t.values.status.cancelled),
    ],
  });
}

/**
 * Previous and next, for a page that `list_memories` returned. `list` tells two pagers apart.
 * @param {object} props
 * @param {{ offset: number, limit: number, count: number, total_memories: number, next_offset: number | null }} props.page
 * @param {(offset: number) => unknown} props.onTurn
 * @param {{ id: string, title: string }} [props.list]
 */
export function Pager({ page, onTurn, list }) {
  const { offset, limit, count, total_memories, next_offset } = page;
  if (offset === 0 && next_offset === null) return null;
  /** @param {"previous" | "next"} name @param {number | null} to */
  const step = (name, to) =>
    h(
      Button,
      {
        id: list ? `${list.id}-${name}` : name,
        "aria-disabled": to === null,
        onClick: () => to === null || onTurn(to),
      },
      t.paging[name],
    );
  const label = list ? t.labelled(t.paging.label, list.title) : t.paging.label;
  return h(
    "nav",
    { class: "pager", "aria-label": label },
    step("previous", offset > 0 ? Math.max(0, offset - limit) : null),
    h("span", { class: "muted" }, t.paging.range(offset + 1, offset + count, total_memories)),
    step("next", next_offset),
  );
}
