// @ts-nocheck
// Who must be told, each with a message to copy. Mnemo sends nothing.

import { announce, h, render } from "../../common/dom.js";
import { t } from "../../app/i18n.js";
import { nameOf } from "../timeline/lanes.js";
import { stands, tellSince } from "../model/release.js";
import { action, button } from "../../common/controls.js";
import { icon } from "../../common/icons.js";

/** The notices of a ready plan that awaits its release, or else of the last real change. */
export function noticeList({ planFacts, changed }, plan) {
  const { release } = plan;
  const isPending = plan.notices.length > 0;
  const holds = stands(release) || release?.standing === "outdated";
  const notices = isPending ? plan.notices : holds ? release.notices : [];
  if (!notices.length && !(holds && release.since)) return null;
  const about = isPending
    ? t.notices.releaseFirst
    : `${t.notices.since(release.since_release, release.release)} ${t.notices.released}`;
  return h(
    "section",
    { id: "notices", class: "stack", "aria-labelledby": "notices-title" },
    h(
      "div",
      {},
      h("h2", { id: "notices-title" }, t.notices.title),
      h("p", { class: "muted" }, about),
    ),
    !isPending && sinceSelect(release, changed),
    !notices.length && h("p", {}, t.notices.none),
    notices.length > 0 &&
      h(
        "ul",
        { class: "memory-list notices" },
        notices.map(({ audience, name, text }) =>
          notice(audience, name ?? addressee(audience, plan, planFacts), text),
        ),
      ),
  );
}

function sinceSelect(release, changed) {
  if (release.release < 3) return null;
  const earlier = Array.from({ length: release.release - 1 }, (_, index) => `${index + 1}`);
  const tell = action(() => tellSince(release, select.value).finally(changed.emit));
  const select = h(
    "select",
    { id: "since", onchange: tell },
    earlier.map((value) => h("option", { value }, t.full.released(value))),
  );
  select.value = release.since_release;
  const label = h("label", { for: "since" }, t.notices.from);
  return h("div", { class: "list-head" }, h("p", { class: "for-whom" }, label, select));
}

function addressee(audience, { sessions }, { resources = [], roster } = {}) {
  const [, kind, key] = audience.match(/^([^:]*):?(.*)$/s);
  if (kind === "group") return t.plan.group(key);
  if (kind === "session") {
    const session = sessions.find(({ id }) => id === key);
    return session ? `${session.title}, ${session.start}` : key;
  }
  // A resource's key may also be a participant's id.
  const participant = kind === "person" && roster?.people?.find(({ id }) => id === key);
  const known = participant || resources.find((each) => each.key === key);
  return key ? (known?.name ? nameOf(known) : key) : t.notices.everyone;
}

function notice(audience, name, text) {
  const message = h("p", { class: "as-written" }, text);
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

/** Copies a text, by selecting it where there is no clipboard API: in a frame or on plain HTTP. */
async function toClipboard(element) {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    getSelection().selectAllChildren(element);
    return document.execCommand("copy");
  }
}
