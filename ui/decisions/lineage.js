// Sources, facts and decisions as the columns of a picture. Each node names those it comes `from`.

import { formatInstant, t } from "../app/i18n.js";
import { isWithheld, STANDING_TONES, sourcePath, titleOf } from "../memories/marks.js";

/** @import { VersionRef } from "../memories/types.js" */
/** @import { Explained, Fact, Impact, Lineage, LineageNode, ReachedDecision } from "./types.js" */

/** @param {VersionRef} ref */
const keyOf = ({ memory_id, version }) => `${memory_id} ${version}`;
/** @param {string} source */
const sourceKey = (source) => `source ${source}`;
const CHANGE_TONES = { corrected: "warn", forgotten: "warn", revoked: "bad", erased: "bad" };

/** All that one decision rests on. @param {Explained} explained @returns {Lineage} */
export function lineageOfDecision(explained) {
  const { basis, changes, standing } = explained;
  // A fact is younger than those that it rests on, so derivation reads downwards.
  const oldestFirst = basis.toReversed().sort((a, b) => a.recorded_at.localeCompare(b.recorded_at));
  const revoked = basis.map(({ revoked_source }) => revoked_source);
  const fact = (/** @type {Fact} */ each) => {
    const change = changes.find((other) => keyOf(other) === keyOf(each))?.change;
    return {
      ...factNode(each, change && t.decisions.changes[change], each.source_refs),
      tone: change && CHANGE_TONES[change],
      main: each.memory_id === explained.memory_id,
    };
  };
  const based_on = basis.filter(({ direct }) => direct);
  const decision = { ...explained, title: explained.action, based_on };
  return {
    sources: [...new Set(oldestFirst.flatMap(({ source_refs }) => source_refs))].map((source) =>
      sourceNode(source, revoked.includes(source)),
    ),
    facts: oldestFirst.map(fact),
    decisions: [
      {
        ...decisionNode(decision, t.decisions.standings[standing]),
        path: null,
        tone: STANDING_TONES[standing],
      },
    ],
  };
}

/** All that rests on one source. @param {string} source @param {Impact} impact @returns {Lineage} */
export function lineageOfSource(source, { memories, decisions, revocation_id }) {
  const stateOf = (/** @type {{ current: boolean }} */ { current }) =>
    revocation_id ? t.versions.revoked : !current && t.decisions.standings.superseded;
  const tone = revocation_id ? "bad" : "";
  return {
    sources: [{ ...sourceNode(source, Boolean(revocation_id)), path: null }],
    facts: inUseFirst(memories).map((each) => ({
      ...factNode(each, stateOf(each), each.cites_source ? [source] : []),
      tone,
    })),
    decisions: inUseFirst(decisions).map((each) => ({
      ...decisionNode(each, stateOf(each)),
      tone,
    })),
  };
}

/** @template {{ current: boolean }} T @param {T[]} items */
function inUseFirst(items) {
  return items.toSorted((a, b) => Number(b.current) - Number(a.current));
}

/** @param {string} source @param {boolean} isRevoked @returns {LineageNode} */
function sourceNode(source, isRevoked) {
  return {
    key: sourceKey(source),
    name: source,
    about: [isRevoked && t.sources.revoked],
    path: isWithheld(source) ? null : sourcePath(source),
    from: [],
    tone: isRevoked ? "bad" : "",
  };
}

/**
 * @param {VersionRef & { title: string, based_on: VersionRef[] }} fact
 * @param {unknown} state
 * @param {string[]} sources
 * @returns {LineageNode}
 */
function factNode(fact, state, sources) {
  return {
    key: keyOf(fact),
    name: titleOf(fact),
    about: [t.versions.number(fact.version), state],
    path: `/memories/${fact.memory_id}`,
    from: [...sources.map(sourceKey), ...fact.based_on.map(keyOf)],
  };
}

/** @param {Omit<ReachedDecision, "current">} decision @param {unknown} state @returns {LineageNode} */
function decisionNode(decision, state) {
  const { release, decided_at } = decision;
  return {
    key: decision.decision_id,
    name: titleOf(decision),
    about: [release ? t.full.released(release) : formatInstant(decided_at), state],
    path: `/decisions/${decision.decision_id}`,
    from: decision.based_on.map(keyOf),
  };
}
