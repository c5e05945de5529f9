// @ts-nocheck
// How far a version can be relied on, and why a search found it, in an organiser's words.

import { h } from "../common/dom.js";
import { formatAge, formatInstant, t } from "../app/i18n.js";
import { chip } from "../common/controls.js";
import { isOutOfUse } from "./marks.js";

export const isDue = ({ tier }) => tier === "cold";

/** Most notes are unverified, so that is said without a colour. */
export function trustAndAge(memory) {
  const { version, trust, confirmed_at, updated_at, conflicts_with } = memory;
  const since = confirmed_at ?? updated_at;
  const number = t.versions.number(version);
  if (isOutOfUse(memory)) return line(`${number} · ${formatInstant(updated_at)}`);
  const age = t.trust[confirmed_at ? "confirmed" : "written"](formatAge(since));
  return line(
    h("span", {}, `${number} · `, h("time", { datetime: since, title: formatInstant(since) }, age)),
    " ",
    chip(t.trust.levels[trust], trust === "unverified" ? "plain" : "good"),
    isDue(memory) && [" ", chip(t.trust.due, "warn")],
    conflicts_with?.length > 0 && [" ", chip(t.trust.disputed, "bad")],
  );
}

export function aboutTrust(memory) {
  const { trust, confidence } = memory;
  return [
    t.trust.about[trust],
    confidence < 1 && t.trust.confidence(Math.min(99, Math.round(100 * confidence))),
    isDue(memory) && t.trust.aboutDue,
  ]
    .filter(Boolean)
    .join(" ");
}

export function whyFound({ words, missing }) {
  const listed = (some) => some.map(t.trust.quoted).join(", ");
  const reasons = words.length
    ? [t.trust.why.words(listed(words)), missing.length && t.trust.why.missing(listed(missing))]
    : [t.trust.why.meaning];
  return h("small", { class: "why muted" }, reasons.filter(Boolean).join(" · "));
}

const line = (...parts) => h("small", { class: "trust muted" }, parts);
