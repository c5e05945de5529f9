// Who must be told. Once the plan is released, whoever may hand it out gets the messages themselves.

import { t } from "../../app/i18n.js";
import { action } from "../../common/action.js";
import { h } from "../../common/preact.js";
import { may } from "../../mcp/access.js";
import { nameOfAudience } from "../handouts/audiences.js";
import { stands, tellSince } from "../model/release.js";
import { CopyNotice } from "./message.js";
import { Messages } from "./messages.js";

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
  if (!notices.length && !last?.since_release) return null;
  const since = (/** @type {boolean} */ byPerson) =>
    last && h(Since, { workshop, release: last, byPerson });
  const summaries = notices.map(({ audience, name, text }) => ({
    audience,
    name: name ?? nameOfAudience(audience, plan, workshop.planFacts),
    text,
  }));
  return h(
    "section",
    { id: "notices", class: "stack", "aria-labelledby": "notices-title" },
    h("h2", { id: "notices-title" }, t.notices.title),
    last && stands(last) && may.export()
      ? h(Messages, { key: last.decision_id, release: last, since })
      : [since(false) ?? h("p", { class: "muted" }, t.notices.releaseFirst), list(summaries)],
  );
}

/** @param {{ audience: string, name: string, text: string }[]} summaries */
function list(summaries) {
  if (!summaries.length) return h("p", {}, t.notices.none);
  return h(
    "ul",
    { class: "memory-list notices" },
    summaries.map(({ audience, name, text }) =>
      h(
        "li",
        { key: `${audience} ${text}` },
        h("div", {}, h("h3", {}, name), h("p", { class: "as-written" }, text)),
        h(CopyNotice, { audience, name }),
      ),
    ),
  );
}

/**
 * Where the changes start. With a mail server, that is by default what each person was last sent.
 * @param {{ workshop: Workshop, release: Release, byPerson: boolean }} props
 */
function Since({ workshop, release, byPerson }) {
  const earlier = Array.from({ length: release.release - 1 }, (_, index) => index + 1);
  const chosen = byPerson && !release.since ? "" : release.since_release;
  const onChange = (/** @type {any} */ event) =>
    action(() =>
      tellSince(release, event.target.value || undefined).finally(workshop.changed.emit),
    )(event);
  const about = chosen ? t.notices.since(chosen, release.release) : t.notices.sinceLastSent;
  const mayHaveMissed = !byPerson && Number(chosen) > 1;
  return h(
    "div",
    { class: "list-head" },
    h("p", { class: "muted" }, about, mayHaveMissed && ` ${t.notices.ifMissed}`),
    earlier.length > 1 &&
      h(
        "p",
        { class: "for-whom" },
        h("label", { for: "since" }, t.notices.from),
        h(
          "select",
          { id: "since", value: chosen, onChange },
          byPerson && h("option", { value: "" }, t.notices.lastSent),
          earlier.map((value) => h("option", { value }, t.full.released(value))),
        ),
      ),
  );
}
