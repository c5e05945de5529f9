// @ts-nocheck
// What a reader must know before relying on a version or a plan, shown the same way everywhere.

import { h } from "../common/dom.js";
import { formatInstant, t } from "../app/i18n.js";
import { chip } from "../common/controls.js";

const OUT_OF_USE = { retired: "warn", revoked: "bad", erased: "bad" };

export const STANDING_TONES = {
  current: "good",
  outdated: "warn",
  superseded: "warn",
  broken: "bad",
  revoked: "bad",
  finished: "",
};

export const isOutOfUse = ({ status }) => status in OUT_OF_USE;
/** The server marks what a reader is not given. */
export const isWithheld = (text) => text.includes("[•••]");
export const sourcePath = (source) => `/sources/${encodeURIComponent(source)}`;

/** Erasure takes a title with the rest. */
export const titleOf = ({ title }) => title || t.versions.untitled;

export function markOf({ status, basis_changed }) {
  if (status in OUT_OF_USE) return chip(t.versions[status], OUT_OF_USE[status]);
  return status === "current" && basis_changed && chip(t.versions.basisChanged, "warn");
}

export function standingChip(standing) {
  return chip(t.decisions.standings[standing], STANDING_TONES[standing]);
}

/** One sentence on why a version cannot be relied on, or nothing. */
export function warningAbout({ status, basis_changed, revoked_source, reason, erased_at }) {
  if (status === "erased") return t.versions.erasedOn(formatInstant(erased_at));
  if (status === "revoked") return t.sources.wasRevoked(revoked_source, reason);
  return status === "current" && basis_changed && t.versions.aboutBasisChanged;
}

export function sourceLinks(sources, name = t.versions.declared(sources.length)) {
  const link = (source, index) => [
    index > 0 && ", ",
    isWithheld(source) ? source : h("a", { href: `#${sourcePath(source)}` }, source),
  ];
  const label = t.labelled(name, "");
  return sources.length > 0 && h("p", { class: "muted" }, label, sources.map(link));
}
