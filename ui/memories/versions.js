// @ts-nocheck
// A memory's versions, latest first, with what differed, their sources and their hashes.

import { h, render } from "../common/dom.js";
import { formatInstant, t } from "../app/i18n.js";
import { call } from "../mcp/connection.js";
import { briefIn, differences, summarise } from "../briefs/brief.js";
import { structureChanges } from "../briefs/changes/structure.js";
import { CALENDAR_SCHEMA, structureIn, structureSummary } from "../briefs/structured.js";
import { button, chip } from "../common/controls.js";
import { isOutOfUse, markOf, sourceLinks, warningAbout } from "./marks.js";
import { authorship, isNamed } from "../team/authors.js";

const AT_A_TIME = 10;

export function versionList(memory_id) {
  const element = h("section", {
    id: "versions",
    class: "stack",
    "aria-labelledby": "versions-title",
  });
  const known = new Map();
  const fresh = new Set();
  let knownAt = null;
  let wanted = AT_A_TIME;

  async function show(current) {
    // A version's text never changes, but any entry may have confirmed, revoked or erased it.
    const { entries } = await call("stats", {}, { quiet: true });
    if (entries !== knownAt) fresh.clear();
    knownAt = entries;
    const count = Math.min(wanted, current.version);
    const numbers = Array.from({ length: count }, (_, index) => current.version - index);
    const oldest = numbers.at(-1);
    // With the one before the oldest, which it is compared with.
    for (let version = Math.max(1, oldest - 1); version <= current.version; version++) {
      if (fresh.has(version)) continue;
      const { chain } = await call("history", {
        memory_id,
        offset: version - 1,
        limit: AT_A_TIME + 1,
      });
      for (const link of chain) {
        const isSame = known.get(link.version)?.status === link.status;
        const text = isSame ? known.get(link.version) : await readable(memory_id, link);
        const { confirmed_by, written_by, approved_by } = link;
        known.set(link.version, { ...text, confirmed_by, written_by, approved_by });
        fresh.add(link.version);
      }
    }
    const showWhole = async (version) => {
      known.set(version, {
        ...known.get(version),
        ...(await call("get_memory", { memory_id, version })),
      });
      await show(current);
    };
    const showEarlier = () => {
      wanted += AT_A_TIME;
      return show(current);
    };
    render(
      element,
      h("h2", { id: "versions-title" }, t.versions.title),
      h(
        "ol",
        { class: "versions" },
        numbers.map((n) => item(known.get(n), known.get(n - 1), n === current.version, showWhole)),
      ),
      oldest > 1 && h("p", {}, button(t.versions.earlier, showEarlier, { id: "earlier" })),
      h("p", { class: "muted" }, t.versions.sourcesAreDeclared),
    );
  }

  return { element, show };
}

/** Fetches a version whole if its JSON was cut, since that can be neither read nor compared. */
export async function readable(memory_id, link) {
  if (!link.truncated || !link.content.trimStart().startsWith("{")) return link;
  return { ...link, ...(await call("get_memory", { memory_id, version: link.version })) };
}

/** What differs between two versions, or null unless they are of one kind that has fields. */
export function changesBetween(...versions) {
  const [briefs, structures] = [versions.map(briefIn), versions.map(structureIn)];
  if (briefs.every(Boolean)) return differences(...briefs);
  const [before, after] = structures;
  const hasFields = before && before.schema === after?.schema && before.schema !== CALENDAR_SCHEMA;
  return hasFields ? structureChanges(before, after) : null;
}

export function changeList(changes) {
  return h(
    "ul",
    { class: "changes" },
    changes.map((change) =>
      h(
        "li",
        {},
        t.labelled(change.label, ""),
        change.before && [h("del", {}, change.before), " → "],
        h("ins", {}, change.after),
      ),
    ),
  );
}

function item(link, previous, isLatest, showWhole) {
  const { version } = link;
  const status = isOutOfUse(link) ? link.status : isLatest ? "current" : "superseded";
  return h(
    "li",
    { class: status },
    h(
      "p",
      { class: "card-head" },
      h("strong", {}, t.versions.number(version)),
      status === "current" ? chip(t.versions.current, "good") : markOf(link),
      h("time", { class: "muted", datetime: link.recorded_at }, formatInstant(link.recorded_at)),
    ),
    whatItSays(link, previous),
    link.truncated &&
      h(
        "p",
        {},
        button(t.versions.showWhole, () => showWhole(version)),
      ),
    link.status === "revoked" && h("p", { class: "muted" }, warningAbout(link)),
    authorship(link),
    sourceLinks(link.source_refs),
    link.confirmed_by?.map(confirmation),
    h(
      "details",
      { id: `hashes-${version}`, class: "hashes" },
      h(
        "summary",
        { id: `hash-${version}` },
        t.labelled(t.versions.hash, ""),
        h("code", {}, link.entry_hash.slice(0, 12)),
      ),
      h("p", {}, t.labelled(t.versions.thisHash, ""), h("code", {}, link.entry_hash)),
      version > 1 &&
        h("p", {}, t.labelled(t.versions.previousHash, ""), h("code", {}, link.prev_hash)),
    ),
  );
}

function confirmation({ status, confirmed_at, source_refs, written_by }) {
  const when = formatInstant(confirmed_at);
  const name = t.trust.confirmation(isNamed(written_by) ? `${when} (${written_by})` : when);
  return sourceLinks(source_refs, status === "standing" ? name : t.trust.withdrawn(name));
}

function whatItSays(link, previous) {
  if (link.status === "retired") return h("p", {}, t.labelled(t.fields.reason, link.reason));
  if (link.status === "erased") return h("p", {}, warningAbout(link));
  const changes = previous && changesBetween(previous, link);
  if (changes) return changes.length ? changeList(changes) : h("p", {}, t.versions.same);
  const summary = briefIn(link) ? summarise(briefIn(link)) : structureSummary(link);
  if (summary) return h("p", {}, summary);
  const renamed = previous?.title && previous.title !== link.title;
  return [
    renamed && h("p", {}, t.labelled(t.fields.title, `${previous.title} → ${link.title}`)),
    h("p", { class: "as-written" }, link.content, link.truncated && "…"),
  ];
}
