// @ts-nocheck
// Sources, facts and decisions as the columns of a picture. Each node names those it comes `from`.

import { formatInstant, t } from "../app/i18n.js";
import { isWithheld, sourcePath, STANDING_TONES, titleOf } from "../memories/marks.js";

const keyOf = ({ memory_id, version }) => `${memory_id} ${version}`;
const sourceKey = (source) => `source ${source}`;
const CHANGE_TONES = { corrected: "warn", forgotten: "warn", revoked: "bad", erased: "bad" };

/** From the reply of `explain`: all that one decision rests on. */
export function lineageOfDecision(explained) {
  const { basis, changes, standing } = explained;
  // A fact is younger than those that it rests on, so derivation reads downwards.
  const oldestFirst = basis.toReversed().sort((a, b) => a.recorded_at.localeCompare(b.recorded_at));
  const revoked = basis.map(({ revoked_source }) => revoked_source);
  const fact = (each) => {
    const change = changes.find((other) => keyOf(other) === keyOf(each))?.change;
    return {
      ...factNode(each, change && t.decisions.changes[change], each.source_refs),
      tone: CHANGE_TONES[change],
      main: each.memory_id === explained.memory_id,
    };
  };
  return {
    sources: [...new Set(oldestFirst.flatMap(({ source_refs }) => source_refs))].map((source) =>
      sourceNode(source, revoked.includes(source)),
    ),
    facts: oldestFirst.map(fact),
    decisions: [
      {
        ...decisionNode({ ...explained, title: explained.action }, t.decisions.standings[standing]),
        path: null,
        from: basis.filter(({ direct }) => direct).map(keyOf),
        tone: STANDING_TONES[standing],
      },
    ],
  };
}

/** From the reply of `impact`: all that rests on one source. */
export function lineageOfSource(source, { memories, decisions, revocation_id }) {
  const stateOf = ({ current }) =>
    revocation_id ? t.versions.revoked : !current && t.decisions.standings.superseded;
  const tone = revocation_id && "bad";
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

export function decisionDetails({ release, decided_at }) {
  return release ? t.full.released(release) : formatInstant(decided_at);
}

function inUseFirst(items) {
  return items.toSorted((a, b) => b.current - a.current);
}

function sourceNode(source, isRevoked) {
  return {
    key: sourceKey(source),
    name: source,
    about: [isRevoked && t.sources.revoked],
    path: !isWithheld(source) && sourcePath(source),
    from: [],
    tone: isRevoked && "bad",
  };
}

function factNode(fact, state, sources) {
  return {
    key: keyOf(fact),
    name: titleOf(fact),
    about: [t.versions.number(fact.version), state],
    path: `/memories/${fact.memory_id}`,
    from: [...sources.map(sourceKey), ...fact.based_on.map(keyOf)],
  };
}

function decisionNode(decision, state) {
  return {
    key: decision.decision_id,
    name: titleOf(decision),
    about: [decisionDetails(decision), state],
    path: `/decisions/${decision.decision_id}`,
    from: decision.based_on?.map(keyOf),
  };
}
