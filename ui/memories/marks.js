// What a reader must know before relying on a version or a plan, shown the same way everywhere.

import { formatInstant, t } from "../app/i18n.js";
import { Chip } from "../common/layout.js";
import { h } from "../common/preact.js";

/** @import { Rest } from "../common/preact.js" */
/** @import { Version } from "./types.js" */

/** @type {Record<string, string>} */
const OUT_OF_USE = { retired: "warn", revoked: "bad", erased: "bad" };

/** @type {Record<string, string>} */
export const STANDING_TONES = {
  current: "good",
  outdated: "warn",
  superseded: "warn",
  broken: "bad",
  revoked: "bad",
  finished: "",
};

/** @param {Pick<Version, "status">} version */
export const isOutOfUse = ({ status }) => status in OUT_OF_USE;
/** The server marks what a reader is not given. @param {string} text */
export const isWithheld = (text) => text.includes("[•••]");
/** @param {string} source */
export const sourcePath = (source) => `/sources/${encodeURIComponent(source)}`;

/** Erasure takes a title with the rest. @param {{ title: string }} memory @returns {string} */
export const titleOf = ({ title }) => title || t.versions.untitled;

/**
 * One sentence on why a version cannot be relied on, or nothing.
 * @param {Partial<Version>} version
 * @returns {string | false}
 */
export function warningAbout({ status, basis_changed, revoked_source, reason, erased_at }) {
  if (status === "erased") return t.versions.erasedOn(formatInstant(erased_at ?? ""));
  if (status === "revoked") return t.sources.wasRevoked(revoked_source, reason);
  return status === "current" && basis_changed && t.versions.aboutBasisChanged;
}

/**
 * A chip for a version that cannot be relied on. `ifReplaced` also marks one that is merely old.
 * @param {{ memory: Pick<Version, "status" | "basis_changed">, ifReplaced?: boolean }} props
 */
export function Mark({ memory: { status, basis_changed }, ifReplaced }) {
  if (status in OUT_OF_USE) return h(Chip, { tone: OUT_OF_USE[status] }, t.versions[status]);
  if (status === "superseded") return ifReplaced ? h(StandingChip, { standing: status }) : null;
  return basis_changed ? h(Chip, { tone: "warn" }, t.versions.basisChanged) : null;
}

/** @param {{ standing: string }} props */
export function StandingChip({ standing }) {
  return h(Chip, { tone: STANDING_TONES[standing] }, t.decisions.standings[standing]);
}

/** @param {{ memory: { memory_id: string, title: string } } & Rest} props */
export function MemoryLink({ memory, ...rest }) {
  return h("a", { href: `#/memories/${memory.memory_id}`, ...rest }, titleOf(memory));
}

/** @param {{ sources: string[], label?: string }} props */
export function SourceLinks({ sources, label = t.versions.declared(sources.length) }) {
  if (!sources.length) return null;
  const links = sources.map((source, index) => [
    index > 0 && ", ",
    isWithheld(source) ? source : h("a", { href: `#${sourcePath(source)}` }, source),
  ]);
  return h("p", { class: "muted" }, t.labelled(label, ""), links);
}

/** @param {{ at: string }} props */
export function Instant({ at }) {
  return h("time", { class: "muted", dateTime: at }, formatInstant(at));
}
