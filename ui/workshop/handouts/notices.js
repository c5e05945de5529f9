// Who must be told, each with a message to copy. Mnemo sends nothing.

import { t } from "../../app/i18n.js";
import { action } from "../../common/action.js";
import { Button } from "../../common/buttons.js";
import { announce } from "../../common/focus.js";
import { h, useRef, useState } from "../../common/preact.js";
import { stands, tellSince } from "../model/release.js";
import { nameOfAudience } from "./audiences.js";

/** @import { Plan, Release } from "../model/types.js" */
/** @import { Workshop } from "../model/workshop.js" */

/**
 * The notices of a ready plan that awaits its release, or else of the last real change.
 * @param {{ workshop: Workshop, plan: Plan }} props
 */
export function Notices({ workshop, plan }) {
  const { release } = plan;
  const holds = stands(release) || release?.standing === "outdated";
  const last = !plan.notices.length && holds ? release : undefined;
  const { notices } = last ?? plan;
  if (!notices.length && !last?.since) return null;
  const about = last
    ? `${t.notices.since(last.since_release, last.release)} ${t.notices.released}`
    : t.notices.releaseFirst;
  return h(
    "section",
    { id: "notices", class: "stack", "aria-labelledby": "notices-title" },
    h(
      "div",
      {},
      h("h2", { id: "notices-title" }, t.notices.title),
      h("p", { class: "muted" }, about),
    ),
    last && last.release > 2 && h(SinceSelect, { workshop, release: last }),
    notices.length
      ? h(
          "ul",
          { class: "memory-list notices" },
          notices.map(({ audience, name, text }) =>
            h(Notice, {
              key: `${audience} ${text}`,
              audience,
              name: name ?? nameOfAudience(audience, plan, workshop.planFacts),
              text,
            }),
          ),
        )
      : h("p", {}, t.notices.none),
  );
}

/** @param {{ workshop: Workshop, release: Release }} props */
function SinceSelect({ workshop, release }) {
  const earlier = Array.from({ length: release.release - 1 }, (_, index) => index + 1);
  const onChange = (/** @type {any} */ event) =>
    action(() => tellSince(release, event.target.value).finally(workshop.changed.emit))(event);
  return h(
    "div",
    { class: "list-head" },
    h(
      "p",
      { class: "for-whom" },
      h("label", { for: "since" }, t.notices.from),
      h(
        "select",
        { id: "since", value: release.since_release, onChange },
        earlier.map((value) => h("option", { value }, t.full.released(value))),
      ),
    ),
  );
}

/** @param {{ audience: string, name: string, text: string }} props */
function Notice({ audience, name, text }) {
  const message = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  const [state, setState] = useState("copy");

  async function copy() {
    const outcome = message.current && (await toClipboard(message.current)) ? "copied" : "selected";
    setState(outcome);
    announce(t.labelled(name, t.notices[outcome]));
  }

  return h(
    "li",
    {},
    h("div", {}, h("h3", {}, name), h("p", { ref: message, class: "as-written" }, text)),
    h(
      Button,
      {
        id: `copy-${encodeURIComponent(audience)}`,
        icon: state === "copied" ? "check" : undefined,
        onClick: copy,
      },
      t.notices[state],
      h("span", { class: "unseen" }, ` (${name})`),
    ),
  );
}

/**
 * Copies a text, by selecting it where there is no clipboard API: in a frame or on plain HTTP.
 * @param {Element} element
 */
async function toClipboard(element) {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    return document.execCommand("copy");
  }
}
