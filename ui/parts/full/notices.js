// Who must be told, each with a message to copy. Mnemo sends nothing.

import { announce, h, render } from "../../dom.js";
import { t } from "../../i18n.js";
import { button } from "../controls.js";
import { icon } from "../icons.js";

/** `told` has the `notices`: a plan that awaits its release, or what a release left to send. */
export function noticeList(told, { plan, facts }) {
  if (!told.notices.length) return null;
  return h(
    "section",
    { id: "notices", class: "stack", "aria-labelledby": "notices-title" },
    h(
      "div",
      {},
      h("h2", { id: "notices-title" }, t.notices.title),
      h("p", { class: "muted" }, told.decision_id ? t.notices.released : t.notices.releaseFirst),
    ),
    h(
      "ul",
      { class: "memory-list notices" },
      told.notices.map(({ audience, text }) =>
        notice(audience, addressee(audience, plan, facts), text, told.language),
      ),
    ),
  );
}

function addressee(audience, { sessions }, { resources, roster }) {
  const [, kind, key] = audience.match(/^([^:]*):?(.*)$/s);
  if (kind === "group") return t.plan.group(key);
  if (kind === "session") {
    const session = sessions.find(({ id }) => id === key);
    return session ? `${session.title}, ${session.start}` : key;
  }
  // A room's key may also be a participant's id.
  const isIt = (each) => each.key === key && (each.kind === "room") === (kind === "room");
  const known = resources.find(isIt) ?? roster?.people?.find(({ id }) => id === key);
  return key ? (known?.name ?? key) : t.notices.everyone;
}

function notice(audience, name, text, lang) {
  const message = h("p", { class: "as-written", lang }, text);
  const label = (...words) => [...words, h("span", { class: "unseen" }, ` (${name})`)];
  const control = button(label(t.notices.copy), copy, {
    id: `copy-${encodeURIComponent(audience)}`,
  });

  async function copy() {
    const copied = await toClipboard(message);
    render(control, copied ? label(icon("check"), t.notices.copied) : label(t.notices.selected));
    announce(t.labelled(name, copied ? t.notices.copied : t.notices.selected));
  }

  return h("li", {}, h("div", {}, h("h3", {}, name), message), control);
}

/** A frame or a plain-HTTP page has no clipboard API, so the text is selected and copied there. */
async function toClipboard(element) {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    getSelection().selectAllChildren(element);
    return document.execCommand("copy");
  }
}
