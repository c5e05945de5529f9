// How far a version can be relied on, and why a search found it, in an organiser's words.

import { formatAge, formatInstant, t } from "../app/i18n.js";
import { Chip } from "../common/layout.js";
import { h } from "../common/preact.js";
import { isOutOfUse } from "./marks.js";

/** @import { Memory, Version } from "./types.js" */

/** @param {Pick<Version, "tier">} version */
export const isDue = ({ tier }) => tier === "cold";

/** Most notes are unverified, so that is said without a colour. @param {{ memory: Memory }} props */
export function TrustAndAge({ memory }) {
  const { version, trust, confirmed_at, updated_at, conflicts_with } = memory;
  const number = `${t.versions.number(version)} · `;
  if (isOutOfUse(memory))
    return h("small", { class: "trust muted" }, number, formatInstant(updated_at));
  const since = confirmed_at ?? updated_at;
  const age = t.trust[confirmed_at ? "confirmed" : "written"](formatAge(since));
  return h(
    "small",
    { class: "trust muted" },
    h("span", {}, number, h("time", { dateTime: since, title: formatInstant(since) }, age)),
    " ",
    h(Chip, { tone: trust === "unverified" ? "plain" : "good" }, t.trust.levels[trust]),
    isDue(memory) && [" ", h(Chip, { tone: "warn" }, t.trust.due)],
    conflicts_with?.length > 0 && [" ", h(Chip, { tone: "bad" }, t.trust.disputed)],
  );
}

/** @param {Version} version */
export function aboutTrust(version) {
  const { trust, confidence } = version;
  return [
    t.trust.about[trust],
    confidence < 1 && t.trust.confidence(Math.min(99, Math.round(100 * confidence))),
    isDue(version) && t.trust.aboutDue,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {{ words: string[], missing: string[], lacks?: string }} props */
export function WhyFound({ words, missing, lacks }) {
  const listed = (/** @type {string[]} */ some) => some.map(t.trust.quoted).join(", ");
  const reasons = words.length
    ? [t.trust.why.words(listed(words)), missing.length && t.trust.why.missing(listed(missing))]
    : [t.trust.why.meaning];
  const said = [...reasons, lacks && t.trust.why.detail].filter(Boolean);
  return h("small", { class: "why muted" }, said.join(" · "));
}
